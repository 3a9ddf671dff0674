/** Stand-ins for Scala's collections that never change. */
@NullMarked
package dev.kindling.spark.scala.collection.immutable;

import org.jspecify.annotations.NullMarked;
