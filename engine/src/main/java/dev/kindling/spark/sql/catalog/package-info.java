/** The tables, views and databases of a session. */
@NullMarked
package dev.kindling.spark.sql.catalog;

import org.jspecify.annotations.NullMarked;
