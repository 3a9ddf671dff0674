/** Stand-ins for the Scala tuples that Spark's Java API uses. */
@NullMarked
package dev.kindling.spark.scala;

import org.jspecify.annotations.NullMarked;
