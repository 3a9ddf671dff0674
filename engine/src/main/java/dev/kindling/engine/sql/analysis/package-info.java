/** Resolves a query's names and types, in one pass from its syntax to a plan. */
@NullMarked
package dev.kindling.engine.sql.analysis;

import org.jspecify.annotations.NullMarked;
