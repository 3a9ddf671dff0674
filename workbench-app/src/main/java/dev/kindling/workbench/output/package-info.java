/** What is shown under a cell, as state that needs no window. */
@NullMarked
package dev.kindling.workbench.output;

import org.jspecify.annotations.NullMarked;
