/** The stand-in for Scala's conversions of collections. */
@NullMarked
package dev.kindling.spark.scala.jdk.javaapi;

import org.jspecify.annotations.NullMarked;
