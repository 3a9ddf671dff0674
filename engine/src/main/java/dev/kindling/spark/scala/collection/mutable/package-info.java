/** Stand-ins for the Scala collections that are views of Java's. */
@NullMarked
package dev.kindling.spark.scala.collection.mutable;

import org.jspecify.annotations.NullMarked;
