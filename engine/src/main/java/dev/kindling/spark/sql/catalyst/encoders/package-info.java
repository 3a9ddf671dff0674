/** The older way to an encoder of rows. */
@NullMarked
package dev.kindling.spark.sql.catalyst.encoders;

import org.jspecify.annotations.NullMarked;
