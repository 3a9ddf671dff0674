/** Colours by role, and the bundled fonts. */
@NullMarked
package dev.kindling.visualizers.style;

import org.jspecify.annotations.NullMarked;
