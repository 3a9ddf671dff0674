/** What the records of binary files are. */
@NullMarked
package dev.kindling.spark.input;

import org.jspecify.annotations.NullMarked;
