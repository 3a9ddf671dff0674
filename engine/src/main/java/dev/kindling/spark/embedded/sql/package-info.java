/** What stands between Spark's SQL API and the engine's. Not part of Spark's API. */
@NullMarked
package dev.kindling.spark.embedded.sql;

import org.jspecify.annotations.NullMarked;
