package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.EvalContext;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.storage.TaskMemory;
import java.util.List;

/** What an operator has in one task: a place to compute expressions, and memory. */
public record Workspace(EvalContext context, TaskMemory memory) {
  public Evaluator compile(Expr expr, List<Attribute> columns) {
    return new ExprCompiler(columns, context).compile(expr);
  }

  public Projection project(List<? extends Expr> exprs, List<Attribute> columns) {
    return new Projection(exprs, new ExprCompiler(columns, context));
  }

  public Ordering order(List<SortOrder> orders, List<Attribute> columns) {
    return new Ordering(orders, project(SortOrder.keys(orders), columns));
  }

  public Ordering ascending(List<? extends Expr> keys, List<Attribute> columns) {
    return order(SortOrder.allAscending(keys), columns);
  }
}
