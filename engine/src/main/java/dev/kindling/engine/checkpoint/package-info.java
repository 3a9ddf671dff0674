/** The two ways to cut a lineage: files that outlive executors, or the executors' own caches. */
@NullMarked
package dev.kindling.engine.checkpoint;

import org.jspecify.annotations.NullMarked;
