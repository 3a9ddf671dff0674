/** Cuts a notebook into syntax trees, and finds the names that each one takes from the others. */
@NullMarked
package dev.kindling.kernel.export.read;

import org.jspecify.annotations.NullMarked;
