/** Notebooks, and their two file formats. */
@NullMarked
package dev.kindling.kernel.notebook;

import org.jspecify.annotations.NullMarked;
