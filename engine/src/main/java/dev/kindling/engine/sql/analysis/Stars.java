package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Substitution;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the columns that a star stands for. */
record Stars(Analyzer analyzer, Scope scope) {
  List<Named> expand(Term.Star star) {
    List<Named> columns =
        new ArrayList<>(
            star.qualifier().isEmpty() ? scope.input().rows().columns() : qualified(star));
    for (Term.Name excepted : star.except()) {
      leaveOut(excepted, columns);
    }
    return columns;
  }

  private List<? extends Named> qualified(Term.Star star) {
    List<Attribute> ofTable = scope.input().ofTable(star.qualifier());
    if (!ofTable.isEmpty()) {
      return ofTable;
    }
    Scope outer = analyzer.around().outer();
    Optional<Expr> column = scope.find(star.qualifier());
    if (column.isEmpty() && outer != null) {
      return new Stars(analyzer.in(Surroundings.top(List.of(), "")), outer)
          .qualified(star).stream()
              .map(each -> Alias.fresh(Substitution.asOuter(each.definition()), each.name()))
              .toList();
    }
    String written = Identifiers.quote(star.qualifier());
    Expr value =
        column.orElseThrow(
            () ->
                QueryException.analysis(
                        "CANNOT_RESOLVE_STAR_EXPAND",
                        "There is no table or struct " + written + " to take all columns of.")
                    .at(star.origin()));
    if (!(value.type() instanceof Struct struct)) {
      throw QueryException.analysis(
              "CAN_ONLY_STAR_EXPAND_STRUCTS",
              written + " has no fields: it is " + value.type().sqlName() + ".")
          .at(star.origin());
    }
    return struct.names().stream()
        .map(name -> Alias.fresh(analyzer.fieldOf(value, List.of(name)), name))
        .toList();
  }

  private void leaveOut(Term.Name name, List<Named> columns) {
    Expr found =
        Columns.of(analyzer, Named.attributes(columns))
            .find(name.parts())
            .orElseThrow(() -> scope.unresolved(name.parts()).at(name.origin()));
    if (!(found instanceof Attribute column)) {
      throw QueryException.notEmbedded("EXCEPT with a struct's field").at(name.origin());
    }
    columns.removeIf(each -> each.id() == column.id());
  }
}
