/** What the editor knows about a cell's text. Nothing here needs a window. */
@NullMarked
package dev.kindling.workbench.code;

import org.jspecify.annotations.NullMarked;
