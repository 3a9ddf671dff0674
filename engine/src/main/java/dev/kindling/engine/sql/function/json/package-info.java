/** Reads, writes and searches JSON texts. */
@NullMarked
package dev.kindling.engine.sql.function.json;

import org.jspecify.annotations.NullMarked;
