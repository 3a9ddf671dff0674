/** A notebook as a document to read: one HTML page, or Markdown. */
@NullMarked
package dev.kindling.workbench.export;

import org.jspecify.annotations.NullMarked;
