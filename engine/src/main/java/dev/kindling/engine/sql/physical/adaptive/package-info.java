/** Runs a plan stage by stage, and changes the rest of it by the sizes that it then knows. */
@NullMarked
package dev.kindling.engine.sql.physical.adaptive;

import org.jspecify.annotations.NullMarked;
