package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprText;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.SubqueryAlias;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives tables and columns their names. */
final class Aliases {
  private Aliases() {}

  static Relation.Analyzed apply(
      @Nullable String name, List<String> columnNames, Relation.Analyzed input) {
    Plan plan = columnNames.isEmpty() ? input.trimmed() : renamed(columnNames, input);
    return input.into(name == null ? plan : new SubqueryAlias(List.of(name), plan));
  }

  /** The column that a select list's item makes. */
  static Named name(Term written, Expr value, Analyzer analyzer) {
    if (written instanceof Term.As(Term _, List<String> names)) {
      if (names.size() > 1) {
        throw QueryException.analysis(
            "MULTI_ALIAS_WITHOUT_GENERATOR",
            "Only a generator, such as explode, takes several names: " + names + ".");
      }
      return Alias.fresh(value, names.getFirst());
    }
    if (value instanceof Named named) {
      return named;
    }
    return Alias.fresh(
        value,
        inherited(written, value)
            .orElseGet(() -> ExprText.columnName(value, analyzer.settings().zone())));
  }

  /** A field has its own name, and a cast that of its column. */
  private static Optional<String> inherited(Term written, Expr value) {
    return switch (written) {
      case Term.Name name
          when name.parts().size() > 1
              || !(value instanceof Apply)
              || name.parts().getFirst().contains("__") ->
          Optional.of(name.parts().getLast());
      case Term.Cast cast -> ofColumn(cast.value(), value);
      default -> Optional.empty();
    };
  }

  private static Optional<String> ofColumn(Term written, Expr cast) {
    Expr value =
        cast instanceof Apply call && (call.is("cast") || call.is("try_cast"))
            ? call.argument(0)
            : cast;
    return switch (written) {
      case Term.As alias -> Optional.of(alias.names().getFirst());
      case Term.Cast inner when inner.origin() == null -> ofColumn(inner.value(), value);
      default -> value instanceof Attribute column ? Optional.of(column.name()) : Optional.empty();
    };
  }

  private static Plan renamed(List<String> names, Relation.Analyzed input) {
    List<Attribute> columns = input.columns();
    if (names.size() != columns.size()) {
      throw QueryException.analysis(
          "ASSIGNMENT_ARITY_MISMATCH",
          "There are "
              + columns.size()
              + " columns, and "
              + names.size()
              + " names for them: "
              + names
              + ".");
    }
    return Project.of(
        IntStream.range(0, names.size())
            .mapToObj(i -> Alias.fresh(columns.get(i), names.get(i)))
            .toList(),
        input.plan());
  }
}
