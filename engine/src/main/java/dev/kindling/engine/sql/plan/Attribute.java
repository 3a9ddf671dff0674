package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A column, or a lambda's parameter. Only its id counts for equality.
 *
 * @param qualifier the names of its table that a query may put before its own
 */
public record Attribute(
    String name,
    SqlType type,
    boolean nullable,
    long id,
    List<String> qualifier,
    Map<String, Object> metadata)
    implements Named {
  private static final AtomicLong NEXT_ID = new AtomicLong();

  public Attribute(String name, SqlType type, boolean nullable, long id, List<String> qualifier) {
    this(name, type, nullable, id, qualifier, Map.of());
  }

  public static Attribute fresh(String name, SqlType type, boolean nullable) {
    return new Attribute(name, type, nullable, nextId(), List.of());
  }

  public static List<Attribute> freshFor(Struct schema) {
    return schema.fields().stream()
        .map(
            field ->
                new Attribute(
                    field.name(),
                    field.type(),
                    field.nullable(),
                    nextId(),
                    List.of(),
                    field.metadata()))
        .toList();
  }

  public static Struct schemaOf(List<Attribute> columns) {
    return new Struct(
        columns.stream()
            .map(
                column ->
                    new Struct.Field(column.name, column.type, column.nullable, column.metadata))
            .toList());
  }

  public static List<SqlType> typesOf(List<? extends Expr> columns) {
    return columns.stream().map(Expr::type).toList();
  }

  static long nextId() {
    return NEXT_ID.getAndIncrement();
  }

  public Attribute withName(String other) {
    return new Attribute(other, type, nullable, id, qualifier, metadata);
  }

  public Attribute withNullable(boolean other) {
    return other == nullable ? this : new Attribute(name, type, other, id, qualifier, metadata);
  }

  public Attribute withQualifier(List<String> other) {
    return new Attribute(name, type, nullable, id, other, metadata);
  }

  public Attribute withFreshId() {
    return new Attribute(name, type, nullable, nextId(), qualifier, metadata);
  }

  @Override
  public Attribute toAttribute() {
    return this;
  }

  @Override
  public Expr definition() {
    return this;
  }

  @Override
  public void addReferences(Set<Attribute> found) {
    found.add(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Attribute attribute && attribute.id == id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }

  @Override
  public String toString() {
    return name + "#" + id + (type == Atomic.LONG ? "L" : "");
  }
}
