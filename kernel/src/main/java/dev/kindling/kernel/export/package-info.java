/** Turns a notebook into a Maven project for {@code spark-submit}. */
@NullMarked
package dev.kindling.kernel.export;

import org.jspecify.annotations.NullMarked;
