/** The session, through which a program finds its context. */
@NullMarked
package dev.kindling.spark.sql;

import org.jspecify.annotations.NullMarked;
