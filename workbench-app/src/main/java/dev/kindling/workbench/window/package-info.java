/** The window around the notebook. */
@NullMarked
package dev.kindling.workbench.window;

import org.jspecify.annotations.NullMarked;
