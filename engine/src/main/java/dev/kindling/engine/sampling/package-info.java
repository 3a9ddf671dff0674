/**
 * Random samples of an RDD. Each follows from its seed and the records' order alone, so a task that
 * is run again picks the same.
 */
@NullMarked
package dev.kindling.engine.sampling;

import org.jspecify.annotations.NullMarked;
