/** Chooses physical operators for a logical plan, and the exchanges and sorts between them. */
@NullMarked
package dev.kindling.engine.sql.physical.planner;

import org.jspecify.annotations.NullMarked;
