/** Names the way in which a shuffle's records are serialized. */
@NullMarked
package dev.kindling.spark.serializer;

import org.jspecify.annotations.NullMarked;
