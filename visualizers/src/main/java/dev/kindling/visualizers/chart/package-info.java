/** Draws how a stage's work was spread: over partitions, keys and cores. */
@NullMarked
package dev.kindling.visualizers.chart;

import org.jspecify.annotations.NullMarked;
