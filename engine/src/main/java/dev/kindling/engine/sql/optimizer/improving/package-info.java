/** The rules that only save work. They have the names of their counterparts in Spark. */
@NullMarked
package dev.kindling.engine.sql.optimizer.improving;

import org.jspecify.annotations.NullMarked;
