package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Filter;
import dev.kindling.engine.sql.plan.GeneratorCall;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.plan.WindowCall;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds the operators of one SELECT: aggregate, HAVING, generators, windows, QUALIFY, projection.
 */
final class Selection {
  private final Analyzer analyzer;
  private final Relation.Select select;
  private final Relation.Analyzed input;
  private final Columns columns;
  private final TimeWindowKey timeWindow;
  private final SelectList list;

  Selection(Analyzer analyzer, Relation.Select select, Relation.Analyzed input) {
    this.analyzer = analyzer;
    this.select = select;
    this.input = input;
    columns = new Columns(analyzer, input);
    timeWindow = new TimeWindowKey(analyzer.binder(input), select.grouping());
    list = new SelectList(analyzer, select.items(), input, timeWindow);
  }

  /** QUALIFY's condition goes the way of the items, as one more value after theirs. */
  Relation.Analyzed analyze() {
    Expr qualifies = condition(select.qualify(), Scope.of(columns).then(list));
    // As on Spark, windows see the rows that generators make, except in a query that aggregates.
    Computed beforeWindows =
        isGrouped()
            ? aggregate(qualifies)
            : generate(new Computed(valuesAnd(qualifies), list.input()));
    Computed computed = generate(Windows.extract(beforeWindows, columnsOf(beforeWindows)));
    return input.into(
        project(
            computed.exprs(), filtered(computed.exprs().getLast(), "QUALIFY", computed.plan())));
  }

  private boolean isGrouped() {
    return select.grouping() != null
        || select.having() != null
        || list.values().stream()
            .anyMatch(value -> value.anyMatch(AggregateCall.class::isInstance));
  }

  private Computed aggregate(Expr qualifies) {
    var binder = new Binder(analyzer, Scope.of(columns).then(list));
    GroupKeys keys = new GroupBy(binder, select.items(), list).resolve(select.grouping());
    List<Scope.Layer> keysFirst =
        List.of(Columns.of(analyzer, keys.uncomputed()), list, columns, timeWindow);
    Expr having =
        condition(select.having(), new Scope(columns, keysFirst, List.of(columns, list), true));

    var groups = new Groups(analyzer, keys);
    for (SelectList.Item item : list.items()) {
      if (item.value() instanceof AggregateCall call) {
        groups.computeAs(call, item.columns().getFirst());
      }
    }
    List<Expr> lifted = Trees.mapped(valuesAnd(qualifies), groups::lift);
    Expr liftedHaving = analyzer.functions().coerce(groups.lift(having), Atomic.BOOLEAN);
    return new Computed(lifted, filtered(liftedHaving, "HAVING", groups.plan()));
  }

  /** Places the generators that wait for no window. They leave nothing to compute. */
  private Computed generate(Computed computed) {
    Plan plan = computed.plan();
    List<Expr> values = new ArrayList<>(computed.exprs());
    for (int i = 0; i < list.items().size(); i++) {
      if (values.get(i) instanceof GeneratorCall generator && !Windows.occurIn(generator)) {
        plan = Generators.over(plan, generator, list.items().get(i).columns());
        values.set(i, Literal.NULL);
      }
    }
    return new Computed(values, plan);
  }

  /** The column of each item that is a window function and nothing more. */
  private Map<Expr, Attribute> columnsOf(Computed computed) {
    Map<Expr, Attribute> named = new HashMap<>();
    for (int i = 0; i < list.items().size(); i++) {
      if (computed.exprs().get(i) instanceof WindowCall call) {
        named.putIfAbsent(call, list.items().get(i).columns().getFirst());
      }
    }
    return named;
  }

  private Plan project(List<Expr> values, Plan rows) {
    List<Named> projection = new ArrayList<>();
    for (int i = 0; i < list.items().size(); i++) {
      SelectList.Item item = list.items().get(i);
      Checks.requireComputable(values.get(i), rows);
      if (item.value() instanceof GeneratorCall) {
        projection.addAll(item.columns());
      } else {
        projection.add(column(item, Checks.rowWise(values.get(i), "SELECT")));
      }
    }
    var project = new Project(projection, rows);
    boolean sameColumns = rows instanceof Aggregate && projection.equals(rows.output());
    return sameColumns
            && Attribute.schemaOf(project.output()).equals(Attribute.schemaOf(rows.output()))
        ? rows
        : project;
  }

  private static Named column(SelectList.Item item, Expr value) {
    Attribute made = item.columns().getFirst();
    // A grouping set's copy of a key takes the key's place, since both cannot have one id.
    return item.value().equals(made)
        ? ((Attribute) value).withName(made.name())
        : Named.as(value, made);
  }

  private List<Expr> valuesAnd(Expr last) {
    return Trees.concat(list.values(), List.of(last));
  }

  private Expr condition(@Nullable Term written, Scope scope) {
    return written == null ? Literal.TRUE : new Binder(analyzer, scope).bind(written);
  }

  private Plan filtered(Expr condition, String clause, Plan rows) {
    return condition.equals(Literal.TRUE)
        ? rows
        : new Filter(Checks.condition(condition, clause, analyzer.functions()), rows);
  }
}
