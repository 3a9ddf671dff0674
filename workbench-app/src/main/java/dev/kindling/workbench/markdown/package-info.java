/** Markdown as JavaFX nodes. HTML stays text, and nothing is fetched. */
@NullMarked
package dev.kindling.workbench.markdown;

import org.jspecify.annotations.NullMarked;
