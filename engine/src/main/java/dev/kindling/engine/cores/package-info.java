/** The threads that tasks run on. */
@NullMarked
package dev.kindling.engine.cores;

import org.jspecify.annotations.NullMarked;
