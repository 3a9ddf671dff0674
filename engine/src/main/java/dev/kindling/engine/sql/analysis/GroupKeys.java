package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Aggregate;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Apply;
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
import java.util.Set;

/**
 * The keys of an aggregation, over the rows that have them.
 *
 * @param definitions what each key computes, as {@link Equivalence} compares it. With grouping
 *     sets, the columns that tell the sets apart follow the keys, and have none.
 */
record GroupKeys(List<Attribute> columns, List<Expr> definitions, Plan rows) {
  private static final String COMPUTED = "_groupingexpression";
  private static final String SET_ID = "spark_grouping_id";
  private static final String SET_PLACE = "_gen_grouping_pos";

  static GroupKeys plain(List<Expr> written, Plan input) {
    List<Expr> keys = distinct(written);
    List<Named> columns = keys.stream().map(GroupKeys::columnFor).toList();
    List<Named> computed = columns.stream().filter(Alias.class::isInstance).toList();
    Plan rows =
        computed.isEmpty() ? input : new Project(Trees.concat(input.output(), computed), input);
    return new GroupKeys(Named.attributes(columns), Trees.mapped(keys, Equivalence::key), rows);
  }

  /** Each row is repeated for each set, with null for the keys that the set lacks. */
  static GroupKeys inSets(List<Expr> written, List<List<Expr>> sets, Plan input) {
    if (written.isEmpty() && sets.size() == 1) {
      return plain(written, input);
    }
    List<Expr> keys = distinct(written);
    List<Alias> computed = keys.stream().map(key -> Alias.fresh(key, nameOf(key))).toList();
    List<List<Expr>> values = Trees.mapped(sets, set -> valuesIn(set, computed));
    boolean repeats = Set.copyOf(values).size() < values.size();

    List<Attribute> columns = new ArrayList<>(keys.stream().map(GroupKeys::nullableCopy).toList());
    columns.add(Attribute.fresh(SET_ID, Atomic.LONG, false));
    if (repeats) {
      columns.add(Attribute.fresh(SET_PLACE, Atomic.INT, false));
    }
    List<List<Expr>> projections = new ArrayList<>();
    for (List<Expr> ofSet : values) {
      List<Expr> row = Trees.concat(input.output(), ofSet);
      projections.add(repeats ? Trees.concat(row, List.of(Literal.of(projections.size()))) : row);
    }
    Plan keyed = new Project(Trees.concat(input.output(), computed), input);
    return new GroupKeys(
        columns,
        Trees.mapped(keys, Equivalence::key),
        new Expand(projections, Trees.concat(input.output(), columns), keyed));
  }

  /** Reads back what the two methods above have built, for a sort or a filter that comes later. */
  static GroupKeys of(Aggregate aggregate) {
    List<Attribute> columns = aggregate.keys();
    int setId = Attribute.schemaOf(columns).names().indexOf(SET_ID);
    List<Expr> definitions = new ArrayList<>();
    if (setId >= 0
        && aggregate.input() instanceof Expand expand
        && expand.input() instanceof Project keyed) {
      int end = keyed.columns().size();
      keyed.columns().subList(end - setId, end).forEach(key -> definitions.add(key.definition()));
    } else {
      List<Named> below = aggregate.input() instanceof Project keyed ? keyed.columns() : List.of();
      var inlining =
          Substitution.inlining(below.stream().filter(GroupKeys::isComputedKey).toList());
      columns.forEach((Expr key) -> definitions.add(inlining.apply(key)));
    }
    return new GroupKeys(columns, Trees.mapped(definitions, Equivalence::key), aggregate.input());
  }

  static boolean isInternal(Attribute column) {
    return Set.of(COMPUTED, SET_ID, SET_PLACE).contains(column.name());
  }

  boolean hasSets() {
    return columns.size() > definitions.size();
  }

  /** It has a bit for each key that a row's set lacks. */
  Attribute setId() {
    return columns.get(definitions.size());
  }

  /** The columns whose names an aggregate's arguments can use. */
  Plan source() {
    return hasSets() ? rows.inputs().getFirst().inputs().getFirst() : rows;
  }

  /** The keys that are the input's own columns. */
  List<Attribute> uncomputed() {
    return definitions.stream()
        .filter(Attribute.class::isInstance)
        .map(Attribute.class::cast)
        .toList();
  }

  /** Which key it is, or -1. */
  int placeOf(Expr expr) {
    int place = columns.indexOf(expr);
    return place >= 0 || definitions.isEmpty() ? place : definitions.indexOf(Equivalence.key(expr));
  }

  private static List<Expr> distinct(List<Expr> keys) {
    Map<Expr, Expr> distinct = new LinkedHashMap<>();
    for (Expr key : keys) {
      distinct.putIfAbsent(Equivalence.key(key), Checks.rowWise(key, "GROUP BY"));
    }
    return List.copyOf(distinct.values());
  }

  private static Named columnFor(Expr key) {
    return key instanceof Attribute column ? column : Alias.fresh(key, nameOf(key));
  }

  private static boolean isComputedKey(Named column) {
    return !(column.definition() instanceof Attribute)
        && column.name().equals(nameOf(column.definition()));
  }

  private static Attribute nullableCopy(Expr key) {
    return columnFor(key).toAttribute().withFreshId().withNullable(true);
  }

  private static String nameOf(Expr key) {
    return switch (key) {
      case Attribute column -> column.name();
      case Apply call when call.is(TimeWindowKey.NAME) -> TimeWindowKey.NAME;
      default -> COMPUTED;
    };
  }

  /** The keys in one set's copy of a row, and then the set's id. */
  private static List<Expr> valuesIn(List<Expr> set, List<Alias> keys) {
    if (keys.size() > Long.SIZE) {
      throw QueryException.analysis(
          "GROUPING_SIZE_LIMIT_EXCEEDED",
          "Grouping sets may have at most " + Long.SIZE + " columns.");
    }
    List<Expr> members = Trees.mapped(set, Equivalence::key);
    List<Expr> values = new ArrayList<>();
    long id = 0;
    for (Alias key : keys) {
      boolean grouped = members.contains(Equivalence.key(key.definition()));
      values.add(grouped ? key.toAttribute() : Literal.nullOf(key.type()));
      id = (id << 1) | (grouped ? 0 : 1);
    }
    values.add(Literal.of(id));
    return values;
  }
}
