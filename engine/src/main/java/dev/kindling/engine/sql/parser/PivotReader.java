package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ErrorCapturingIdentifierContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PivotClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PivotValueContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnpivotAliasContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnpivotClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnpivotColumnContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnpivotMultiValueColumnClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnpivotSingleValueColumnClauseContext;
import org.jspecify.annotations.Nullable;

/** Reads PIVOT and UNPIVOT. */
record PivotReader(TermReader terms) {
  Relation read(
      @Nullable PivotClauseContext pivot, @Nullable UnpivotClauseContext unpivot, Relation input) {
    Relation rows =
        pivot == null ? input : aliased(pivot.errorCapturingIdentifier(), pivot(pivot, input));
    return unpivot == null
        ? rows
        : aliased(unpivot.errorCapturingIdentifier(), unpivot(unpivot, rows));
  }

  private static Relation aliased(@Nullable ErrorCapturingIdentifierContext name, Relation rows) {
    return name == null ? rows : new Relation.Aliased(Words.name(name), List.of(), rows);
  }

  private Relation pivot(PivotClauseContext pivot, Relation input) {
    List<Term> columns = new ArrayList<>();
    pivot
        .pivotColumn()
        .identifiers
        .forEach(name -> columns.add(new Term.Name(List.of(Words.name(name)), Words.origin(name))));
    List<Term> values = new ArrayList<>();
    for (PivotValueContext written : pivot.pivotValues) {
      Term value = terms.read(written.expression());
      ErrorCapturingIdentifierContext name = written.errorCapturingIdentifier();
      values.add(name == null ? value : new Term.As(value, List.of(Words.name(name))));
    }
    Term column =
        columns.size() == 1 ? columns.getFirst() : TermReader.call(pivot, "struct", columns);
    return new Relation.Pivot(
        null, column, values, terms.named(pivot.aggregates.namedExpression()), input);
  }

  private static Relation unpivot(UnpivotClauseContext unpivot, Relation input) {
    boolean keepsNulls = unpivot.nullOperator != null && unpivot.nullOperator.INCLUDE() != null;
    UnpivotSingleValueColumnClauseContext single =
        unpivot.operator.unpivotSingleValueColumnClause();
    if (single != null) {
      List<Relation.ColumnGroup> groups =
          single.unpivotColumns.stream()
              .map(each -> group(List.of(each.unpivotColumn()), each.unpivotAlias()))
              .toList();
      return new Relation.Unpivot(
          null,
          groups,
          Words.name(single.unpivotNameColumn()),
          List.of(Words.name(single.unpivotValueColumn())),
          keepsNulls,
          input);
    }
    UnpivotMultiValueColumnClauseContext multi = unpivot.operator.unpivotMultiValueColumnClause();
    List<Relation.ColumnGroup> groups =
        multi.unpivotColumnSets.stream()
            .map(set -> group(set.unpivotColumns, set.unpivotAlias()))
            .toList();
    return new Relation.Unpivot(
        null,
        groups,
        Words.name(multi.unpivotNameColumn()),
        Words.names(multi.unpivotValueColumns),
        keepsNulls,
        input);
  }

  private static Relation.ColumnGroup group(
      List<UnpivotColumnContext> columns, @Nullable UnpivotAliasContext alias) {
    List<Term> names = new ArrayList<>();
    columns.forEach(
        column ->
            names.add(
                new Term.Name(
                    Words.names(column.multipartIdentifier().parts), Words.origin(column))));
    return new Relation.ColumnGroup(
        names, alias == null ? null : Words.name(alias.errorCapturingIdentifier()));
  }
}
