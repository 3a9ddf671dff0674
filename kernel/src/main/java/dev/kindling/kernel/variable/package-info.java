/** Describes cells' variables without running a job or a cell's code. */
@NullMarked
package dev.kindling.kernel.variable;

import org.jspecify.annotations.NullMarked;
