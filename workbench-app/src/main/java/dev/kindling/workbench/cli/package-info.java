/** The commands that need no window. */
@NullMarked
package dev.kindling.workbench.cli;

import org.jspecify.annotations.NullMarked;
