/** Draws stages, their operators and the shuffles between them. */
@NullMarked
package dev.kindling.visualizers.dag;

import org.jspecify.annotations.NullMarked;
