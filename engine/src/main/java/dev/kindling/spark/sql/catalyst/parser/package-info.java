/** The error for SQL that cannot be read. */
@NullMarked
package dev.kindling.spark.sql.catalyst.parser;

import org.jspecify.annotations.NullMarked;
