/** The RDD behind the Java API's wrappers. */
@NullMarked
package dev.kindling.spark.rdd;

import org.jspecify.annotations.NullMarked;
