/** Columns of values, and the batches of rows that operators take and give. */
@NullMarked
package dev.kindling.engine.sql.vector;

import org.jspecify.annotations.NullMarked;
