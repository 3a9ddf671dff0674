/**
 * Executors' memory and disks: cached partitions, shuffle output and the buffers of running tasks.
 */
@NullMarked
package dev.kindling.engine.storage;

import org.jspecify.annotations.NullMarked;
