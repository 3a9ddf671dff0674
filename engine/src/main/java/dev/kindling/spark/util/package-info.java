/** Accumulators: values that tasks add to and the driver reads. */
@NullMarked
package dev.kindling.spark.util;

import org.jspecify.annotations.NullMarked;
