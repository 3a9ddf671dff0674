/** What an RDD is, and what it may ask of the driver and of a task. */
@NullMarked
package dev.kindling.engine.rdd;

import org.jspecify.annotations.NullMarked;
