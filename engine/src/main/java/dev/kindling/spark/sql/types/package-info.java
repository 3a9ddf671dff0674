/** The types of columns. */
@NullMarked
package dev.kindling.spark.sql.types;

import org.jspecify.annotations.NullMarked;
