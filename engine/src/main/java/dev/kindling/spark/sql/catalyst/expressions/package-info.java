/** The rows that programs make and collect. */
@NullMarked
package dev.kindling.spark.sql.catalyst.expressions;

import org.jspecify.annotations.NullMarked;
