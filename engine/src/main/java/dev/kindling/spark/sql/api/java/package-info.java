/** The shapes of users' functions, by their number of arguments. */
@NullMarked
package dev.kindling.spark.sql.api.java;

import org.jspecify.annotations.NullMarked;
