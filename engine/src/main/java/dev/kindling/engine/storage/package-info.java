/** What executors keep between tasks: cached partitions and shuffle output. */
@NullMarked
package dev.kindling.engine.storage;

import org.jspecify.annotations.NullMarked;
