/** Statistics of an RDD, exact and estimated. */
@NullMarked
package dev.kindling.engine.stats;

import org.jspecify.annotations.NullMarked;
