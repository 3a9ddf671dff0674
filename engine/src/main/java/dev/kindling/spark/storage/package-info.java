/** The ways in which an RDD can be cached. */
@NullMarked
package dev.kindling.spark.storage;

import org.jspecify.annotations.NullMarked;
