/**
 * Resolved and typed expressions and logical plans, and the contracts by which they are computed.
 */
@NullMarked
package dev.kindling.engine.sql.plan;

import org.jspecify.annotations.NullMarked;
