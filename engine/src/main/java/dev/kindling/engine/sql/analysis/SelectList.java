package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.GeneratorCall;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A select list's items, resolved in order. As a layer of names, it has their aliases so far. */
final class SelectList implements Scope.Layer {
  private static final int LARGEST_REPEATED = 400;
  private static final int LARGEST = 50_000;

  private final Analyzer analyzer;
  private final List<Item> items = new ArrayList<>();

  /** How a generated name has the aliases that the current item has used. */
  private final IdentityHashMap<Expr, Expr> aliasesUsed = new IdentityHashMap<>();

  private Plan input;

  /** One column, or a generator with all of its. */
  record Item(Expr value, List<Attribute> columns, boolean aliased) {}

  SelectList(Analyzer analyzer, List<Term> terms, Relation.Analyzed rows, Scope.Layer keys) {
    this.analyzer = analyzer;
    input = rows.plan();
    var binder = new Binder(analyzer, Scope.of(new Columns(analyzer, rows)).then(this).then(keys));
    for (Term term : binder.expand(terms)) {
      items.add(item(term, binder.bind(term)));
    }
  }

  List<Item> items() {
    return items;
  }

  List<Expr> values() {
    return items.stream().map(Item::value).toList();
  }

  /** What the items read. */
  Plan input() {
    return input;
  }

  /** The item at a place that a query counts from 1. */
  Expr at(long place, String clause) {
    if (place < 1 || place > items.size()) {
      throw QueryException.analysis(
          clause.replace(' ', '_') + "_POS_OUT_OF_RANGE",
          clause
              + " "
              + place
              + " is outside the select list, which has "
              + items.size()
              + " items.");
    }
    return items.get((int) place - 1).value();
  }

  @Override
  public Optional<Expr> find(List<String> name) {
    int[] places =
        IntStream.range(0, items.size())
            .filter(
                i ->
                    items.get(i).aliased()
                        && analyzer
                            .spelling()
                            .same(items.get(i).columns().getFirst().name(), name.getFirst()))
            .toArray();
    if (places.length > 1) {
      throw QueryException.analysis(
          "AMBIGUOUS_LATERAL_COLUMN_ALIAS",
          "The select list has " + Identifiers.quote(name.getFirst()) + " more than once.");
    }
    if (places.length == 0) {
      return Optional.empty();
    }
    Expr value = repeatable(places[0]);
    aliasesUsed.put(
        value,
        Attribute.fresh("lateralAliasReference(" + name.getFirst() + ")", value.type(), true));
    return Optional.of(analyzer.fieldOf(value, name.subList(1, name.size())));
  }

  @Override
  public List<String> names() {
    return items.stream()
        .filter(Item::aliased)
        .map(item -> item.columns().getFirst().name())
        .toList();
  }

  /**
   * A random value is computed below, once, so that all who name it get the same. So is a large
   * one, since each item that names the one before it twice would double in size.
   */
  private Expr repeatable(int place) {
    Item item = items.get(place);
    if (item.value().isLargerThan(LARGEST)) {
      throw QueryException.analysis(
          "PLAN_TOO_DEEP",
          "The select list's aliases build on each other too often. Split it into steps.");
    }
    boolean cheap = item.value().isDeterministic() && !item.value().isLargerThan(LARGEST_REPEATED);
    if (cheap || Groups.areNeededBy(item.value()) || Windows.occurIn(item.value())) {
      return item.value();
    }
    Alias once = Alias.fresh(item.value(), item.columns().getFirst().name());
    input = new Project(Trees.concat(input.output(), List.of(once)), input);
    items.set(place, new Item(once.toAttribute(), item.columns(), true));
    return once.toAttribute();
  }

  private Item item(Term term, Expr value) {
    if (value instanceof GeneratorCall generator) {
      return new Item(
          value,
          Generators.columnsOf(
              generator, term instanceof Term.As alias ? alias.names() : List.of()),
          false);
    }
    Named column = Aliases.name(term, value, analyzer);
    if (!(term instanceof Term.As) && !aliasesUsed.isEmpty()) {
      column =
          Alias.fresh(
              value,
              ExprText.columnName(value.replace(aliasesUsed::get), analyzer.settings().zone()));
    }
    aliasesUsed.clear();
    return new Item(column.definition(), List.of(column.toAttribute()), term instanceof Term.As);
  }
}
