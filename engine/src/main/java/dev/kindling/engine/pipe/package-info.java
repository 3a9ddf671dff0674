/** Runs partitions through other programs. */
@NullMarked
package dev.kindling.engine.pipe;

import org.jspecify.annotations.NullMarked;
