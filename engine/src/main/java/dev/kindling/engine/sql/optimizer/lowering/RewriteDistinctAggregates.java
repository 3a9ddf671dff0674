package dev.kindling.engine.sql.optimizer.lowering;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.sql.optimizer.rule.Rule;
import dev.kindling.engine.sql.optimizer.rule.Toolbox;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expand;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.Atomic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Repeats each row for each kind of DISTINCT, and once for the plain aggregates. A first grouping
 * removes the duplicates and computes the plain ones; a second computes the rest.
 */
public final class RewriteDistinctAggregates implements Rule {
  /** What one copy of a row is for. */
  private record Kind(List<Expr> arguments, @Nullable Expr filter) {
    static Kind of(AggregateCall call) {
      return new Kind(
          call.arguments().stream().filter(argument -> !argument.isConstant()).toList(),
          call.filter());
    }
  }

  @Override
  public String purpose() {
    return "Repeats each row for each DISTINCT aggregate, so that one grouping serves them all.";
  }

  @Override
  public Optional<Plan> rewrite(Plan plan, Toolbox tools) {
    if (!(plan instanceof Aggregate aggregate)) {
      return Optional.empty();
    }
    List<AggregateCall> distinct =
        aggregate.calls().stream().filter(AggregateCall::distinct).toList();
    boolean simple =
        distinct.stream().map(AggregateCall::arguments).distinct().count() <= 1
            && distinct.stream().allMatch(call -> call.filter() == null);
    return simple
        ? Optional.empty()
        : Optional.of(
            new Rewrite(aggregate, distinct.stream().map(Kind::of).distinct().toList(), tools)
                .plan());
  }

  private static final class Rewrite {
    private final Aggregate aggregate;
    private final List<Kind> kinds;
    private final Toolbox tools;
    private final Attribute copyNumber = Attribute.fresh("gid", Atomic.INT, true);
    private final Map<Expr, Attribute> distinctColumns = new LinkedHashMap<>();
    private final Map<Attribute, Expr> plainColumns = new LinkedHashMap<>();

    Rewrite(Aggregate aggregate, List<Kind> kinds, Toolbox tools) {
      this.aggregate = aggregate;
      this.kinds = kinds;
      this.tools = tools;
      for (Kind kind : kinds) {
        kind.arguments()
            .forEach(value -> distinctColumns.computeIfAbsent(value, Rewrite::columnFor));
      }
      aggregate.calls().stream()
          .filter(call -> !call.distinct())
          .flatMap(call -> call.references().stream())
          .forEach(column -> plainColumns.computeIfAbsent(column, Rewrite::columnFor));
    }

    Plan plan() {
      List<Alias> firstStep = new ArrayList<>();
      List<Alias> secondStep = new ArrayList<>();
      List<Named> result = new ArrayList<>(aggregate.keys());
      for (Alias column : aggregate.aggregates()) {
        var call = (AggregateCall) column.definition();
        if (call.distinct()) {
          List<Expr> arguments =
              Trees.mapped(
                  call.arguments(),
                  argument ->
                      argument.isConstant()
                          ? argument
                          : requireNonNull(distinctColumns.get(argument)));
          secondStep.add(
              Alias.as(
                  call.with(arguments, false, isCopy(1 + kinds.indexOf(Kind.of(call)))), column));
          result.add(column.toAttribute());
        } else {
          firstStep.add(
              Alias.fresh(
                  onFirstCopy((AggregateCall) new Substitution(plainColumns).apply(call)),
                  column.name()));
          secondStep.add(
              Alias.fresh(
                  onFirstCopy(
                      (AggregateCall) tools.call("first", firstStep.getLast().toAttribute())),
                  column.name()));
          result.add(
              Alias.as(
                  tools.call("coalesce", secondStep.getLast().toAttribute(), tools.ofNoRows(call)),
                  column));
        }
      }
      List<Attribute> keys =
          Trees.concat(
              aggregate.keys(),
              Trees.concat(List.copyOf(distinctColumns.values()), List.of(copyNumber)));
      List<List<Expr>> copies =
          IntStream.rangeClosed(firstStep.isEmpty() ? 1 : 0, kinds.size())
              .mapToObj(this::copy)
              .toList();
      var expand =
          new Expand(
              copies,
              Trees.concat(
                  keys, plainColumns.values().stream().map(Attribute.class::cast).toList()),
              aggregate.input());
      return new Project(
          result,
          new Aggregate(aggregate.keys(), secondStep, new Aggregate(keys, firstStep, expand)));
    }

    private List<Expr> copy(int number) {
      Kind kind = number == 0 ? new Kind(List.of(), null) : kinds.get(number - 1);
      UnaryOperator<Expr> filtered =
          value ->
              kind.filter() == null
                  ? value
                  : tools.call("if", kind.filter(), value, Literal.nullOf(value.type()));
      List<Expr> row = new ArrayList<>(aggregate.keys());
      distinctColumns
          .keySet()
          .forEach(
              value ->
                  row.add(
                      kind.arguments().contains(value)
                          ? filtered.apply(value)
                          : Literal.nullOf(value.type())));
      row.add(filtered.apply(Literal.of(number)));
      plainColumns
          .keySet()
          .forEach(column -> row.add(number == 0 ? column : Literal.nullOf(column.type())));
      return row;
    }

    private AggregateCall onFirstCopy(AggregateCall call) {
      return call.with(
          call.arguments(),
          false,
          tools.and(List.of(isCopy(0), requireNonNullElse(call.filter(), Literal.TRUE))));
    }

    private Expr isCopy(int number) {
      return tools.call("=", copyNumber, Literal.of(number));
    }

    private static Attribute columnFor(Expr value) {
      return Attribute.fresh(
          value instanceof Attribute column ? column.name() : "_distinct", value.type(), true);
    }
  }
}
