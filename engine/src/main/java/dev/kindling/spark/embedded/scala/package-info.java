/** What is behind the stand-ins for Scala's collections. */
@NullMarked
package dev.kindling.spark.embedded.scala;

import org.jspecify.annotations.NullMarked;
