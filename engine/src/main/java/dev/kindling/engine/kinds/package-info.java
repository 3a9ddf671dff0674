/** The kinds of RDD that all transformations are built from. */
@NullMarked
package dev.kindling.engine.kinds;

import org.jspecify.annotations.NullMarked;
