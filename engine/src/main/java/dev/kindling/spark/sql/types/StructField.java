package dev.kindling.spark.sql.types;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.spark.scala.Option;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A column of a schema, or a field of a struct. */
public final class StructField implements Serializable {
  private static final long serialVersionUID = 1;

  private final Struct.Field field;

  public StructField(String name, DataType type, boolean nullable, @Nullable Metadata metadata) {
    this(
        new Struct.Field(
            name,
            type.sqlType(),
            nullable,
            requireNonNullElse(metadata, Metadata.empty()).entries()));
  }

  StructField(Struct.Field field) {
    this.field = field;
  }

  public static StructField apply(String name, DataType type, boolean nullable, Metadata metadata) {
    return new StructField(name, type, nullable, metadata);
  }

  public String name() {
    return field.name();
  }

  public DataType dataType() {
    return DataType.of(field.type());
  }

  public boolean nullable() {
    return field.nullable();
  }

  public Metadata metadata() {
    return new Metadata(field.metadata());
  }

  public Option<String> getComment() {
    return Option.apply((String) field.metadata().get(Struct.Field.COMMENT));
  }

  public StructField withComment(String comment) {
    Metadata commented =
        new MetadataBuilder()
            .withMetadata(metadata())
            .putString(Struct.Field.COMMENT, comment)
            .build();
    return new StructField(name(), dataType(), nullable(), commented);
  }

  public String toDDL() {
    return Identifiers.quoteIfNeeded(name()) + " " + field.type().sqlName() + field.remarks();
  }

  Struct.Field field() {
    return field;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StructField that
        && field.equals(that.field)
        && metadata().equals(that.metadata());
  }

  @Override
  public int hashCode() {
    return name().hashCode();
  }

  @Override
  public String toString() {
    return "StructField(" + name() + "," + dataType() + "," + nullable() + ")";
  }
}
