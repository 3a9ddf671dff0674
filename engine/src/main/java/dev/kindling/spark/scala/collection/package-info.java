/** Stand-ins for the Scala collections in which Spark hands arrays and maps to Java. */
@NullMarked
package dev.kindling.spark.scala.collection;

import org.jspecify.annotations.NullMarked;
