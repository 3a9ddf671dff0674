package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expand;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Identifiers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An aggregation that grows by the aggregates which expressions above it turn out to need. */
final class Groups {
  static final String AN_AGGREGATE = "An aggregate";

  private static final String COMPUTED_KEY = "_groupingexpression";
  private static final String SET_ID = "spark_grouping_id";
  private static final String SET_PLACE = "_gen_grouping_pos";

  private static final Set<String> NEVER_NULL_FOR_NULL = Set.of("isnull", "isnotnull", "<=>");

  private final Analyzer analyzer;
  private final Aggregate start;

  /** What each key computes, in the form in which it is compared. */
  private final List<Expr> definitions;

  private final @Nullable Attribute setId;
  private final Map<Expr, Alias> aggregates = new LinkedHashMap<>();

  /** Goes on with an aggregation that has been made here. */
  Groups(Analyzer analyzer, Aggregate start) {
    this.analyzer = analyzer;
    this.start = start;
    start.aggregates().forEach(column -> aggregates.put(column.definition(), column));
    setId = start.keys().stream().filter(key -> key.name().equals(SET_ID)).findFirst().orElse(null);
    if (setId != null
        && start.input() instanceof Expand(var _, var _, Project(List<Named> columns, Plan _))) {
      definitions =
          columns.subList(columns.size() - start.keys().indexOf(setId), columns.size()).stream()
              .map(key -> Equivalence.key(key.definition()))
              .toList();
    } else {
      List<Named> computed =
          start.input() instanceof Project project ? project.columns() : List.of();
      var inlining =
          Substitution.inlining(
              computed.stream()
                  .filter(
                      column ->
                          column instanceof Alias
                              && column.name().equals(nameOf(column.definition())))
                  .toList());
      definitions =
          start.keys().stream().map((Expr key) -> Equivalence.key(inlining.apply(key))).toList();
    }
  }

  static Groups by(Analyzer analyzer, List<Expr> keys, Plan input) {
    List<Named> columns =
        distinctKeys(keys).stream()
            .map(
                key ->
                    key instanceof Attribute column
                        ? (Named) column
                        : Alias.fresh(key, nameOf(key)))
            .toList();
    List<Named> computed = columns.stream().filter(Alias.class::isInstance).toList();
    Plan keyed =
        computed.isEmpty() ? input : new Project(Trees.concat(input.output(), computed), input);
    return new Groups(analyzer, new Aggregate(Named.attributes(columns), List.of(), keyed));
  }

  /** Each row is repeated for each set, with null for the keys that the set lacks. */
  static Groups bySets(
      Analyzer analyzer, List<Expr> written, List<List<Expr>> writtenSets, Plan input) {
    if (written.isEmpty() && writtenSets.size() == 1) {
      return by(analyzer, written, input);
    }
    List<List<Expr>> sets = Trees.mapped(writtenSets, set -> Trees.mapped(set, Equivalence::key));
    List<Expr> keys = distinctKeys(written);
    List<Alias> computed = keys.stream().map(key -> Alias.fresh(key, nameOf(key))).toList();
    List<Attribute> copies = new ArrayList<>();
    for (Alias key : computed) {
      List<String> table =
          key.definition() instanceof Attribute column ? column.qualifier() : List.of();
      copies.add(Attribute.fresh(key.name(), key.type(), true).withQualifier(table));
    }
    copies.add(Attribute.fresh(SET_ID, Atomic.LONG, false));
    boolean repeats = sets.stream().map(Set::copyOf).distinct().count() < sets.size();
    if (repeats) {
      copies.add(Attribute.fresh(SET_PLACE, Atomic.INT, false));
    }
    List<List<Expr>> projections = new ArrayList<>();
    for (List<Expr> set : sets) {
      List<Expr> row = Trees.concat(input.output(), keysOfSet(computed, set));
      projections.add(repeats ? Trees.concat(row, List.of(Literal.of(projections.size()))) : row);
    }
    var expand =
        new Expand(
            projections,
            Trees.concat(input.output(), copies),
            new Project(Trees.concat(input.output(), computed), input));
    return new Groups(analyzer, new Aggregate(copies, List.of(), expand));
  }

  /** Stands for {@code grouping} or {@code grouping_id} until the groups are known. */
  static Expr marker(String function, List<Expr> arguments) {
    if (function.equals("grouping") && arguments.size() != 1) {
      throw QueryException.analysis(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "grouping takes one column.");
    }
    Operation.Kernel never =
        (_, _) -> {
          throw new IllegalStateException(function + " has no groups");
        };
    var operation =
        new Operation(
            function, null, Set.of(Operation.Trait.NEVER_FOLDED), Notation.call(function), never);
    return new Apply(
        operation, arguments, function.equals("grouping") ? Atomic.BYTE : Atomic.LONG, false);
  }

  static boolean isInternal(Attribute column) {
    return Set.of(COMPUTED_KEY, SET_ID, SET_PLACE).contains(column.name());
  }

  static boolean isMarker(Apply call) {
    return call.is("grouping") || call.is("grouping_id");
  }

  static boolean areNeededBy(Expr expr) {
    return expr.anyMatch(
        node -> node instanceof AggregateCall || (node instanceof Apply call && isMarker(call)));
  }

  /** The columns whose names an aggregate's arguments can use. */
  Plan source() {
    return start.input() instanceof Expand expand && setId != null
        ? expand.input().inputs().getFirst()
        : start.input();
  }

  List<Attribute> plainKeys() {
    return definitions.stream()
        .filter(Attribute.class::isInstance)
        .map(Attribute.class::cast)
        .toList();
  }

  /**
   * The expression over the groups, in place of their rows. Columns from above stay as they are.
   */
  Expr lift(Expr expr) {
    int key = setId == null ? -1 : placeOf(expr);
    Expr lifted = key >= 0 ? start.keys().get(key) : expr.replace(this::replacement);
    Set<Attribute> ungrouped = lifted.references();
    ungrouped.retainAll(start.input().output());
    start.keys().forEach(ungrouped::remove);
    if (!ungrouped.isEmpty()) {
      throw notGrouped(ungrouped.iterator().next());
    }
    return setId == null ? lifted : lifted.transformUp(Groups::allowingNullKeys);
  }

  /** A call was typed for the key as its rows have it, but a set may lack the key. */
  private static Expr allowingNullKeys(Expr node) {
    return node instanceof Apply call
            && !NEVER_NULL_FOR_NULL.contains(call.operation().name())
            && call.arguments().stream().anyMatch(Expr::nullable)
        ? new Apply(call.operation(), call.arguments(), call.type(), true)
        : node;
  }

  /** Has the aggregate computed as this very column, unless it has one already. */
  void computeAs(AggregateCall call, Attribute column) {
    aggregates.computeIfAbsent(call, _ -> Alias.as(named(call).definition(), column));
  }

  Aggregate plan() {
    return new Aggregate(start.keys(), List.copyOf(aggregates.values()), start.input());
  }

  private @Nullable Expr replacement(Expr node) {
    int key = node.isConstant() ? -1 : placeOf(node);
    if (key >= 0) {
      return start.keys().get(key);
    }
    return switch (node) {
      case AggregateCall call -> aggregates.computeIfAbsent(call, this::named).toAttribute();
      case Apply call when isMarker(call) && setId != null -> ofSet(call, setId);
      case Subquery subquery -> correlatedToGroups(subquery);
      default -> null;
    };
  }

  /** Which key it is, or -1. */
  private int placeOf(Expr expr) {
    int place = start.keys().indexOf(expr);
    return place >= 0 || definitions.isEmpty() ? place : definitions.indexOf(Equivalence.key(expr));
  }

  private Alias named(Expr call) {
    call.children().forEach(argument -> Checks.rowWise(argument, AN_AGGREGATE));
    if (!start.input().output().containsAll(call.references())) {
      throw QueryException.analysis(
          "NESTED_AGGREGATE_FUNCTION",
          Checks.quoted(call) + " aggregates what has been aggregated already.");
    }
    if (!call.isDeterministic()) {
      throw QueryException.analysis(
          "AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION",
          Checks.quoted(call) + " has a random argument. Make that a column first.");
    }
    return Alias.fresh(call, ExprText.columnName(call, analyzer.settings().zone()));
  }

  private Expr correlatedToGroups(Subquery subquery) {
    Map<Attribute, Expr> lifted = new HashMap<>();
    for (Attribute column : subquery.plan().outerReferences()) {
      lifted.put(column, lift(analyzer.around().outerAggregates().getOrDefault(column, column)));
    }
    Expr bare = new Substitution(lifted).apply(subquery.withChildren(List.of()));
    return bare.withChildren(Trees.mapped(subquery.values(), this::lift));
  }

  private Expr ofSet(Apply marker, Attribute id) {
    if (marker.is("grouping_id")) {
      if (!marker.arguments().isEmpty()
          && !marker.arguments().stream()
              .map(this::placeOf)
              .toList()
              .equals(IntStream.range(0, definitions.size()).boxed().toList())) {
        throw QueryException.analysis(
            "GROUPING_ID_COLUMN_MISMATCH",
            "grouping_id takes all grouping columns in their order, or none.");
      }
      return id;
    }
    int key = placeOf(marker.argument(0));
    if (key < 0) {
      throw QueryException.analysis(
          "GROUPING_COLUMN_MISMATCH",
          Checks.quoted(marker.argument(0)) + " is no grouping column.");
    }
    Functions functions = analyzer.functions();
    Expr shifted = functions.call(">>", id, Literal.of(definitions.size() - 1 - key));
    return functions.coerce(functions.call("&", shifted, Literal.of(1L)), Atomic.BYTE);
  }

  private QueryException notGrouped(Attribute column) {
    String name = Identifiers.quote(column.name());
    return definitions.isEmpty()
        ? QueryException.analysis(
            "MISSING_GROUP_BY",
            "The query aggregates all rows into one, which has no "
                + name
                + ". Add GROUP BY, or OVER to the aggregate.")
        : QueryException.analysis(
            "MISSING_AGGREGATION",
            name
                + " differs within a group. Group by it too, or aggregate it, as in any_value("
                + column.name()
                + ").");
  }

  private static String nameOf(Expr key) {
    return switch (key) {
      case Attribute column -> column.name();
      case Apply call when call.is(TimeWindowKey.NAME) -> TimeWindowKey.NAME;
      default -> COMPUTED_KEY;
    };
  }

  private static List<Expr> distinctKeys(List<Expr> keys) {
    Map<Expr, Expr> distinct = new LinkedHashMap<>();
    keys.forEach(
        key -> distinct.putIfAbsent(Equivalence.key(key), Checks.rowWise(key, "GROUP BY")));
    return List.copyOf(distinct.values());
  }

  private static List<Expr> keysOfSet(List<Alias> keys, List<Expr> set) {
    if (keys.size() > Long.SIZE) {
      throw QueryException.analysis(
          "GROUPING_SIZE_LIMIT_EXCEEDED",
          "Grouping sets may have at most " + Long.SIZE + " columns.");
    }
    List<Expr> row = new ArrayList<>();
    long id = 0;
    for (Alias key : keys) {
      boolean grouped = set.contains(Equivalence.key(key.definition()));
      row.add(grouped ? key.toAttribute() : Literal.nullOf(key.type()));
      id = (id << 1) | (grouped ? 0 : 1);
    }
    row.add(Literal.of(id));
    return row;
  }
}
