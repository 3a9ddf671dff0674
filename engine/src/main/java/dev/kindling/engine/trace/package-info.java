/**
 * Follows a record back to its inputs, by computing its lineage again on request. No job pays for
 * it.
 */
@NullMarked
package dev.kindling.engine.trace;

import org.jspecify.annotations.NullMarked;
