/**
 * Combining, grouping and sorting by key, within a task's memory. What does not fit spills to disk,
 * and the result is the same, in the same order.
 */
@NullMarked
package dev.kindling.engine.keyed;

import org.jspecify.annotations.NullMarked;
