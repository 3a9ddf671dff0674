/** Values that all tasks read without a copy for each. */
@NullMarked
package dev.kindling.spark.broadcast;

import org.jspecify.annotations.NullMarked;
