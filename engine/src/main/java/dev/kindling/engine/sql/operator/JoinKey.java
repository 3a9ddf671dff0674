package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Expr;

/**
 * One equality of a join's condition.
 *
 * @param nullSafe whether null matches null
 */
public record JoinKey(Expr left, Expr right, boolean nullSafe) {}
