/** Draws charts of a user's data. */
@NullMarked
package dev.kindling.visualizers.plot;

import org.jspecify.annotations.NullMarked;
