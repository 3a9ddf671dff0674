/** Every operator, cast and function, each defined once for both SQL and the API. */
@NullMarked
package dev.kindling.engine.sql.function;

import org.jspecify.annotations.NullMarked;
