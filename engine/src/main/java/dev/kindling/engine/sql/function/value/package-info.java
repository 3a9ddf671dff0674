/** Computations on single values, which know nothing of expressions. */
@NullMarked
package dev.kindling.engine.sql.function.value;

import org.jspecify.annotations.NullMarked;
