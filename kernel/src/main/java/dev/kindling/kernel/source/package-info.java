/** A cell's text, and the way back to it from compiled code. */
@NullMarked
package dev.kindling.kernel.source;

import org.jspecify.annotations.NullMarked;
