/** RDDs of batches, and the shuffles between them. */
@NullMarked
package dev.kindling.engine.sql.exchange;

import org.jspecify.annotations.NullMarked;
