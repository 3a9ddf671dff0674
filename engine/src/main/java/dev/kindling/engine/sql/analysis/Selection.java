package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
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
import dev.kindling.engine.sql.syntax.Grouping;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Builds the operators of one SELECT: aggregate, HAVING, generators, windows, QUALIFY, projection.
 */
final class Selection {
  private final Analyzer analyzer;
  private final Relation.Select select;
  private final Relation.Analyzed input;
  private final Columns columns;
  private final SelectList list;

  Selection(Analyzer analyzer, Relation.Select select, Relation.Analyzed input) {
    this.analyzer = analyzer;
    this.select = select;
    this.input = input;
    columns = new Columns(analyzer, input);
    list =
        new SelectList(
            analyzer,
            select.items(),
            input,
            new TimeWindowKey(analyzer.binder(input), select.grouping()));
  }

  Relation.Analyzed analyze() {
    Term qualify = select.qualify();
    Expr qualifies =
        qualify == null
            ? Literal.TRUE
            : new Binder(analyzer, Scope.of(columns).then(list)).bind(qualify);
    boolean grouped =
        select.grouping() != null
            || select.having() != null
            || list.items().stream()
                .anyMatch(item -> item.value().anyMatch(AggregateCall.class::isInstance));
    Computed rowWise =
        grouped ? aggregate(qualifies) : new Computed(valuesAnd(qualifies), list.input());
    // As on Spark, windows see the rows that generators make, except in a query that aggregates.
    Computed computed =
        generate(Windows.extract(grouped ? rowWise : generate(rowWise), columnsOf(rowWise)));

    Plan plan = filtered(computed.exprs().getLast(), "QUALIFY", computed.plan());
    List<Named> projection = new ArrayList<>();
    for (int i = 0; i < list.items().size(); i++) {
      List<Attribute> made = list.items().get(i).columns();
      Expr value = computed.exprs().get(i);
      Checks.requireComputable(value, plan);
      if (list.items().get(i).value() instanceof GeneratorCall) {
        projection.addAll(made);
      } else {
        projection.add(
            column(made.getFirst(), Checks.rowWise(value, "SELECT"), list.items().get(i)));
      }
    }
    boolean nothingToProject =
        plan instanceof Aggregate
            && Attribute.schemaOf(Named.attributes(projection))
                .equals(Attribute.schemaOf(plan.output()))
            && projection.equals(plan.output());
    return input.into(nothingToProject ? plan : new Project(projection, plan));
  }

  /** The column that each whole item is to become. */
  private Map<Expr, Attribute> columnsOf(Computed computed) {
    Map<Expr, Attribute> columns = new HashMap<>();
    for (int i = 0; i < list.items().size(); i++) {
      if (computed.exprs().get(i) instanceof WindowCall call) {
        columns.putIfAbsent(call, list.items().get(i).columns().getFirst());
      }
    }
    return columns;
  }

  /** Places the generators that wait for no window. */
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

  private static Named column(Attribute made, Expr value, SelectList.Item item) {
    // A grouping set's copy of a key takes the key's place, since both cannot have one id.
    return item.value().equals(made) || value.equals(made)
        ? ((Attribute) value).withName(made.name())
        : Alias.as(value, made);
  }

  private List<Expr> valuesAnd(Expr last) {
    return Trees.concat(list.items().stream().map(SelectList.Item::value).toList(), List.of(last));
  }

  private Computed aggregate(Expr qualifies) {
    Groups groups = groups();
    Term having = select.having();
    var scope =
        new Scope(
            columns,
            List.of(
                Columns.of(analyzer, groups.plainKeys()),
                list,
                columns,
                new TimeWindowKey(analyzer.binder(input), select.grouping())),
            List.of(columns, list),
            true);
    Expr condition = having == null ? Literal.TRUE : new Binder(analyzer, scope).bind(having);
    for (SelectList.Item item : list.items()) {
      if (item.value() instanceof AggregateCall call) {
        groups.computeAs(call, item.columns().getFirst());
      }
    }
    List<Expr> lifted = Trees.mapped(valuesAnd(qualifies), groups::lift);
    Expr liftedCondition = analyzer.functions().coerce(groups.lift(condition), Atomic.BOOLEAN);
    return new Computed(lifted, filtered(liftedCondition, "HAVING", groups.plan()));
  }

  private Plan filtered(Expr condition, String clause, Plan rows) {
    return condition.equals(Literal.TRUE)
        ? rows
        : new Filter(Checks.condition(condition, clause, analyzer.functions()), rows);
  }

  private Groups groups() {
    return switch (select.grouping()) {
      case null -> Groups.by(analyzer, List.of(), list.input());
      case Grouping.Keys(List<Term> written) -> {
        List<Expr> keys = isAll(written) ? allKeys() : keys(written);
        yield Groups.by(analyzer, keys, list.input());
      }
      case Grouping.Sets sets -> {
        List<List<Expr>> bound = sets.sets().stream().map(this::keys).toList();
        List<Expr> keys =
            Trees.concat(keys(sets.keys()), bound.stream().flatMap(List::stream).toList());
        yield Groups.bySets(analyzer, keys, bound, list.input());
      }
    };
  }

  private boolean isAll(List<Term> keys) {
    return keys.size() == 1 && Clauses.isAll(keys.getFirst(), Scope.of(columns).then(list));
  }

  private List<Expr> allKeys() {
    return list.items().stream()
        .map(SelectList.Item::value)
        .flatMap(
            value ->
                value instanceof GeneratorCall generator
                    ? generator.arguments().stream()
                    : Stream.of(value))
        .filter(value -> !Groups.areNeededBy(value))
        .toList();
  }

  private List<Expr> keys(List<Term> terms) {
    var binder = new Binder(analyzer, Scope.of(columns).then(list));
    List<Expr> keys = new ArrayList<>();
    for (Term term : binder.expand(terms)) {
      OptionalLong place = Clauses.ordinal(term);
      // A Dataset's key is also its item, and a random one must not be drawn twice.
      int item = select.items().size() == list.items().size() ? select.items().indexOf(term) : -1;
      if (place.isPresent()) {
        keys.add(list.at(place.getAsLong(), "GROUP BY"));
      } else {
        keys.add(item >= 0 ? list.items().get(item).value() : binder.bind(term));
      }
    }
    return keys;
  }
}
