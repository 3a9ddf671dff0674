package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Plan;
import java.util.List;

/** Expressions, and the plan whose columns they read. */
record Computed(List<Expr> exprs, Plan plan) {}
