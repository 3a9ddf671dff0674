/**
 * Gives types to a cell that has not run. It has a compiler of its own, and so works while a cell
 * runs.
 */
@NullMarked
package dev.kindling.kernel.draft;

import org.jspecify.annotations.NullMarked;
