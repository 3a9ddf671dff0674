/** Cells in a terminal: the prompt, progress bars, and pictures as text. */
@NullMarked
package dev.kindling.workbench.terminal;

import org.jspecify.annotations.NullMarked;
