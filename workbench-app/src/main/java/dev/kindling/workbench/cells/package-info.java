/** The column of cells. */
@NullMarked
package dev.kindling.workbench.cells;

import org.jspecify.annotations.NullMarked;
