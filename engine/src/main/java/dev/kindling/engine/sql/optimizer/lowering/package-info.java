/** The rules that every plan needs, since no operator runs what they replace. */
@NullMarked
package dev.kindling.engine.sql.optimizer.lowering;

import org.jspecify.annotations.NullMarked;
