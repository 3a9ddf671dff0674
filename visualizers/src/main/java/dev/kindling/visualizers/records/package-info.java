/** Draws records as chips in their partitions, and their moves between partitions. */
@NullMarked
package dev.kindling.visualizers.records;

import org.jspecify.annotations.NullMarked;
