/**
 * Finds what each name in a notebook stands for, and where a compiled job must keep each variable.
 */
@NullMarked
package dev.kindling.kernel.export.bind;

import org.jspecify.annotations.NullMarked;
