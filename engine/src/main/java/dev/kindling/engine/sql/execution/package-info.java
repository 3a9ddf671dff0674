/** Runs an optimized plan as jobs. */
@NullMarked
package dev.kindling.engine.sql.execution;

import org.jspecify.annotations.NullMarked;
