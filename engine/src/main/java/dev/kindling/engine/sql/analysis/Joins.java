package dev.kindling.engine.sql.analysis;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Renumbering;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Resolves joins. */
record Joins(Analyzer analyzer) {
  Relation.Analyzed join(Relation.Joined written) {
    Relation.Analyzed left = analyzer.analyze(written.left());
    Analyzer forRight =
        written.lateral()
            ? analyzer.in(analyzer.around().inside(Scope.of(new Columns(analyzer, left))))
            : analyzer;
    Relation.Analyzed right = apart(forRight.analyze(written.right()), left);
    return switch (written.criteria()) {
      case Relation.On(Term condition) -> on(written, left, right, condition);
      case Relation.Using(List<String> names) -> using(written, left, right, names);
      case Relation.Natural _ -> using(written, left, right, sharedNames(left, right));
    };
  }

  /** Where both sides come from one Dataset, the right one gets new column ids. */
  private static Relation.Analyzed apart(Relation.Analyzed right, Relation.Analyzed left) {
    List<Attribute> originals = right.plan().output();
    if (Collections.disjoint(Set.copyOf(left.plan().output()), originals)) {
      return right;
    }
    Plan copy = Renumbering.fresh(right.plan());
    List<Attribute> copies = copy.output();
    UnaryOperator<Attribute> copied =
        column -> originals.contains(column) ? copies.get(originals.indexOf(column)) : column;
    List<Relation.Twin> twins = new ArrayList<>();
    right
        .twins()
        .forEach(
            twin ->
                twins.add(
                    new Relation.Twin(twin.original(), copied.apply(twin.copy()), twin.right())));
    originals.forEach(
        column -> twins.add(new Relation.Twin(column, copied.apply(column), right.plan())));
    return new Relation.Analyzed(copy, Trees.mapped(right.columns(), copied), twins);
  }

  private Relation.Analyzed on(
      Relation.Joined written, Relation.Analyzed left, Relation.Analyzed right, Term term) {
    Join pairs = Join.of(JoinType.INNER, left.plan(), right.plan(), Literal.TRUE);
    List<Attribute> columns = Trees.concat(left.columns(), right.columns());
    List<Relation.Twin> twins = Trees.concat(left.twins(), right.twins());
    Expr condition =
        Checks.condition(
            analyzer.bind(term, new Relation.Analyzed(pairs, columns, twins)),
            "ON",
            analyzer.functions());
    if (!condition.isDeterministic()) {
      throw QueryException.analysis(
              "INVALID_NON_DETERMINISTIC_EXPRESSIONS",
              "A join's condition cannot be random. Make the random value a column first.")
          .at(term.origin());
    }
    Checks.requireComputable(condition, pairs);
    var join =
        new Join(
            written.type(),
            left.plan(),
            right.plan(),
            condition,
            Join.Hints.NONE,
            null,
            written.lateral());
    return new Relation.Analyzed(join, asIn(join, columns), twins);
  }

  private Relation.Analyzed using(
      Relation.Joined written,
      Relation.Analyzed left,
      Relation.Analyzed right,
      List<String> names) {
    Functions functions = analyzer.functions();
    JoinType type = written.type();
    List<Attribute> leftKeys = names.stream().map(name -> key(name, left, "left")).toList();
    List<Attribute> rightKeys = names.stream().map(name -> key(name, right, "right")).toList();
    List<Expr> matches = new ArrayList<>();
    List<Named> keys = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      matches.add(functions.call("=", leftKeys.get(i), rightKeys.get(i)));
      keys.add(sharedKey(type, leftKeys.get(i), rightKeys.get(i)));
    }
    List<Attribute> allKeys = Trees.concat(leftKeys, rightKeys);
    Join join = Join.of(type, left.plan(), right.plan(), functions.and(matches));
    List<Attribute> others =
        asIn(
            join,
            Trees.concat(left.columns(), right.columns()).stream()
                .filter(column -> !allKeys.contains(column))
                .toList());
    List<Named> visible = Trees.concat(keys, others);
    List<Attribute> hidden =
        join.output().stream()
            .filter(column -> !visible.contains(column))
            .map(HiddenColumns::hide)
            .toList();
    return new Relation.Analyzed(
        new Project(Trees.concat(visible, hidden), join),
        Named.attributes(visible),
        Trees.concat(left.twins(), right.twins()));
  }

  private List<String> sharedNames(Relation.Analyzed left, Relation.Analyzed right) {
    List<String> offered =
        new ArrayList<>(
            right.columns().stream()
                .map(column -> analyzer.spelling().key(column.name()))
                .toList());
    return left.columns().stream()
        .map(Attribute::name)
        .filter(name -> offered.remove(analyzer.spelling().key(name)))
        .toList();
  }

  private Named sharedKey(JoinType type, Attribute left, Attribute right) {
    if (type == JoinType.FULL) {
      return Alias.fresh(
          analyzer.functions().call("coalesce", left.withNullable(true), right.withNullable(true)),
          left.name());
    }
    return type == JoinType.RIGHT ? right : left;
  }

  private Attribute key(String name, Relation.Analyzed side, String which) {
    List<Attribute> found = analyzer.spelling().among(side.columns(), name);
    if (found.isEmpty()) {
      throw QueryException.analysis(
          "UNRESOLVED_USING_COLUMN_FOR_JOIN",
          "The "
              + which
              + " side of the join has no column "
              + Identifiers.quote(name)
              + "."
              + Suggestions.didYouMean(
                  name, side.columns().stream().map(Attribute::name).toList()));
    }
    return found.getFirst();
  }

  /** Those of the columns that the plan has, as nullable as it has them. */
  private static List<Attribute> asIn(Plan plan, List<Attribute> columns) {
    Map<Attribute, Attribute> current = new HashMap<>();
    plan.output().forEach(column -> current.put(column, column));
    return columns.stream()
        .filter(current::containsKey)
        .map(column -> column.withNullable(requireNonNull(current.get(column)).nullable()))
        .toList();
  }
}
