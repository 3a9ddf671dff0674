package dev.kindling.engine.sql.analysis;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.function.Invocation;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lines the columns of two relations up by their names, and the fields of their structs too. */
public record UnionByName(Analyzer analyzer, boolean allowMissing) {
  public Relation of(Relation.Analyzed left, Relation.Analyzed right) {
    Struct columns =
        (Struct) merged(Attribute.schemaOf(left.columns()), Attribute.schemaOf(right.columns()));
    return new Relation.Combined(
        Relation.SetOperator.UNION, true, arranged(left, columns), arranged(right, columns));
  }

  /** The left one's fields, and then those that only the right has. */
  private SqlType merged(SqlType left, SqlType right) {
    if (!(left instanceof Struct one && right instanceof Struct other)) {
      return left;
    }
    List<Struct.Field> fields = new ArrayList<>();
    for (Struct.Field field : one.fields()) {
      fields.add(
          new Struct.Field(
              field.name(),
              find(field.name(), other)
                  .map(partner -> merged(field.type(), partner.type()))
                  .orElse(field.type()),
              true));
    }
    other.fields().stream().filter(field -> find(field.name(), one).isEmpty()).forEach(fields::add);
    return new Struct(fields);
  }

  private Relation arranged(Relation.Analyzed side, Struct wanted) {
    Struct present = Attribute.schemaOf(side.columns());
    List<Named> columns = new ArrayList<>();
    for (Struct.Field field : wanted.fields()) {
      Expr value =
          valueOf(field, present, name -> side.columns().get(present.names().indexOf(name)));
      columns.add(value instanceof Attribute column ? column : Alias.fresh(value, field.name()));
    }
    return side.into(new Project(columns, side.plan()));
  }

  private Expr valueOf(Struct.Field wanted, Struct present, Function<String, Expr> fields) {
    Optional<Struct.Field> found = find(wanted.name(), present);
    if (found.isEmpty() && !allowMissing) {
      throw QueryException.analysis(
          "UNRESOLVED_COLUMN_AMONG_FIELD_NAMES",
          "Only one side of the union has "
              + Identifiers.quote(wanted.name())
              + ". The other has "
              + present.names()
              + ".");
    }
    return found
        .map(field -> shaped(fields.apply(field.name()), wanted.type()))
        .orElse(Literal.nullOf(wanted.type()));
  }

  private Expr shaped(Expr value, SqlType type) {
    if (value.type() instanceof ArrayOf array
        && type instanceof ArrayOf wanted
        && !names(array).equals(names(wanted))) {
      throw QueryException.notEmbedded("unionByName of arrays whose structs have other fields");
    }
    if (!(value.type() instanceof Struct present && type instanceof Struct wanted)
        || names(present).equals(names(wanted))) {
      return value;
    }
    Functions functions = analyzer.functions();
    List<Alias> fields =
        wanted.fields().stream()
            .map(
                field ->
                    Alias.fresh(
                        valueOf(field, present, name -> analyzer.fieldOf(value, List.of(name))),
                        field.name()))
            .toList();
    return functions.call(
        "when",
        functions.call("isnotnull", value),
        functions.bind(new Invocation("struct", fields)));
  }

  private List<String> names(SqlType type) {
    return switch (type) {
      case ArrayOf array -> names(array.element());
      case Struct struct ->
          struct.fields().stream()
              .map(field -> analyzer.spelling().key(field.name()) + names(field.type()))
              .toList();
      default -> List.of();
    };
  }

  private Optional<Struct.Field> find(String name, Struct struct) {
    List<Struct.Field> found =
        struct.fields().stream()
            .filter(field -> analyzer.spelling().same(field.name(), name))
            .toList();
    if (found.size() > 1) {
      throw QueryException.analysis(
          "COLUMN_ALREADY_EXISTS",
          "A union by name cannot tell apart two columns named " + Identifiers.quote(name) + ".");
    }
    return found.stream().findFirst();
  }
}
