/** The editor of a cell's text. */
@NullMarked
package dev.kindling.workbench.editor;

import org.jspecify.annotations.NullMarked;
