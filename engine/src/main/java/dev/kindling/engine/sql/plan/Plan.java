package dev.kindling.engine.sql.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A resolved logical plan. The two sides of a join share no column id. */
public sealed interface Plan
    permits Plan.Leaf, Plan.Unary, Join, Union, SetOperation, Recursion, MapGroups {
  List<Attribute> output();

  List<Plan> inputs();

  /** The same node over as many other inputs. */
  Plan withInputs(List<Plan> inputs);

  /** The same node, with each expression changed, and each column that it reads or makes. */
  Plan mapExpressions(UnaryOperator<Expr> change);

  /** Its line in Spark's layout. */
  String describe();

  /** A plan with no input. */
  sealed interface Leaf extends Plan permits LocalRelation, OneRow, Range, Scan, RecursionRef {
    @Override
    default List<Plan> inputs() {
      return List.of();
    }

    @Override
    default Plan withInputs(List<Plan> inputs) {
      return this;
    }
  }

  /** A plan with one input, whose columns it has unless it says otherwise. */
  sealed interface Unary extends Plan
      permits Project,
          Filter,
          Aggregate,
          Deduplicate,
          Expand,
          Window,
          Generate,
          Sort,
          Limit,
          Offset,
          Repartition,
          Sample,
          SubqueryAlias,
          Hinted,
          MapRows {
    Plan input();

    Plan withInput(Plan input);

    @Override
    default List<Attribute> output() {
      return input().output();
    }

    @Override
    default List<Plan> inputs() {
      return List.of(input());
    }

    @Override
    default Plan withInputs(List<Plan> inputs) {
      return withInput(inputs.getFirst());
    }

    @Override
    default Plan mapExpressions(UnaryOperator<Expr> change) {
      return this;
    }
  }

  /** All that {@link #mapExpressions} would change. */
  default List<Expr> expressions() {
    List<Expr> all = new ArrayList<>();
    Plan _ =
        mapExpressions(
            expr -> {
              all.add(expr);
              return expr;
            });
    return all;
  }

  /** The very same object, if no input changes. */
  default Plan mapInputs(UnaryOperator<Plan> change) {
    List<Plan> before = inputs();
    List<Plan> after = Trees.mapped(before, change);
    return Trees.same(before, after) ? this : withInputs(after);
  }

  /** Changes the inputs first, and then the node that they make. */
  default Plan transformUp(UnaryOperator<Plan> change) {
    return change.apply(mapInputs(input -> input.transformUp(change)));
  }

  /** Whether it or a node below it passes the test. Subqueries are not searched. */
  default boolean anyMatch(Predicate<Plan> test) {
    return test.test(this) || inputs().stream().anyMatch(input -> input.anyMatch(test));
  }

  /** Those in this node's own expressions. */
  default List<Subquery> subqueries() {
    List<Subquery> found = new ArrayList<>();
    for (Expr expr : expressions()) {
      expr.forEach(
          node -> {
            if (node instanceof Subquery subquery) {
              found.add(subquery);
            }
          });
    }
    return found;
  }

  /** The columns of the query around it that it or a node below it reads. */
  default Set<Attribute> outerReferences() {
    return new LinkedHashSet<>(outerMentions());
  }

  /** The same, each as often as it is read. */
  default List<Attribute> outerMentions() {
    List<Attribute> found = new ArrayList<>();
    for (Expr expr : expressions()) {
      expr.forEach(
          node -> {
            if (node instanceof OuterReference(Attribute column)) {
              found.add(column);
            }
          });
    }
    inputs().forEach(input -> found.addAll(input.outerMentions()));
    if (this instanceof Join join && join.lateral()) {
      found.removeAll(join.left().output());
    }
    return found;
  }

  /** The whole tree, in Spark's layout. */
  default String treeString() {
    return new TreeText<>(Plan::describe, Plan::inputs, Plan::subqueryPlans).write(this);
  }

  default List<Plan> subqueryPlans() {
    return subqueries().stream().map(Subquery::plan).toList();
  }
}
