/** Runs the rules that turn an analyzed plan into the one that is executed. */
@NullMarked
package dev.kindling.engine.sql.optimizer;

import org.jspecify.annotations.NullMarked;
