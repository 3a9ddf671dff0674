/** A finished drawing with its hit regions, and the sheet on which one is made. */
@NullMarked
package dev.kindling.visualizers.drawing;

import org.jspecify.annotations.NullMarked;
