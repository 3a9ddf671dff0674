/** What a status tracker reports. Not part of Spark's API. */
@NullMarked
package dev.kindling.spark.status;

import org.jspecify.annotations.NullMarked;
