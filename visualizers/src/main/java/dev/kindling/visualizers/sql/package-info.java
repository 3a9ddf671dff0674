/** Drawings of DataFrames: their plans and their rows. */
@NullMarked
package dev.kindling.visualizers.sql;

import org.jspecify.annotations.NullMarked;
