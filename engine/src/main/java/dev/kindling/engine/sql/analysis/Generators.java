package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Generate;
import dev.kindling.engine.sql.plan.GeneratorCall;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.type.Struct;
import java.util.ArrayList;
import java.util.List;

/** Places the functions that make rows. */
final class Generators {
  private Generators() {}

  /** Without names, the columns have those that the function gives them. */
  static List<Attribute> columnsOf(GeneratorCall generator, List<String> names) {
    List<Struct.Field> fields = generator.type().fields();
    if (!names.isEmpty() && names.size() != fields.size()) {
      throw QueryException.analysis(
          "UDTF_ALIAS_NUMBER_MISMATCH",
          generator.name()
              + " makes "
              + fields.size()
              + " columns, and got the names "
              + names
              + ".");
    }
    List<Attribute> columns = new ArrayList<>();
    for (Struct.Field field : fields) {
      columns.add(
          Attribute.fresh(
              names.isEmpty() ? field.name() : names.get(columns.size()),
              field.type(),
              field.nullable() || generator.outer()));
    }
    return columns;
  }

  static Generate over(Plan input, GeneratorCall generator, List<Attribute> columns) {
    generator.arguments().forEach(argument -> Checks.rowWise(argument, "SELECT"));
    return new Generate(generator, columns, input);
  }

  static Relation.Analyzed lateralView(
      Relation.LateralView view, Expr function, Relation.Analyzed input) {
    if (!(function instanceof GeneratorCall call)) {
      throw QueryException.analysis(
              "UNSUPPORTED_GENERATOR.NOT_GENERATOR",
              "LATERAL VIEW needs a function that makes rows, such as explode.")
          .at(view.generator().origin());
    }
    var generator =
        new GeneratorCall(
            call.name(),
            call.generator(),
            call.arguments(),
            call.outer() || view.outer(),
            call.type());
    List<Attribute> columns =
        Trees.mapped(
            columnsOf(generator, view.columnNames()),
            column -> column.withQualifier(List.of(view.name())));
    return new Relation.Analyzed(
        over(input.plan(), generator, columns),
        Trees.concat(input.columns(), columns),
        input.twins());
  }
}
