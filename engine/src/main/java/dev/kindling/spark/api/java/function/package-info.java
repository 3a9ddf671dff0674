/** The functions that RDD methods take. All are serializable, and may throw anything. */
@NullMarked
package dev.kindling.spark.api.java.function;

import org.jspecify.annotations.NullMarked;
