/** Records in memory: iterating over them, and grouping them by key. */
@NullMarked
package dev.kindling.engine.data;

import org.jspecify.annotations.NullMarked;
