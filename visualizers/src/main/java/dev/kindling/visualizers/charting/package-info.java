/** Makes charts of rows: which columns, which of the rows, and what to say of the rest. */
@NullMarked
package dev.kindling.visualizers.charting;

import org.jspecify.annotations.NullMarked;
