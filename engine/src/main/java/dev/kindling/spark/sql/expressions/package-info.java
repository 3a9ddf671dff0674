/** Windows, and functions that users define. */
@NullMarked
package dev.kindling.spark.sql.expressions;

import org.jspecify.annotations.NullMarked;
