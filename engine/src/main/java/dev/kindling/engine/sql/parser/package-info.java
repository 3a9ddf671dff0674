/** Reads SQL with Spark's own grammar, and turns its parse trees into Kindling's syntax. */
@NullMarked
package dev.kindling.engine.sql.parser;

import org.jspecify.annotations.NullMarked;
