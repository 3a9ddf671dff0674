/** Pictures on the screen. */
@NullMarked
package dev.kindling.workbench.picture;

import org.jspecify.annotations.NullMarked;
