package dev.kindling.spark.sql;

import dev.kindling.engine.sql.syntax.Term;

/** A column over objects of one type, whose values have another. */
public final class TypedColumn<T, U> extends Column {
  private final Encoder<U> encoder;

  private TypedColumn(Term term, Encoder<U> encoder) {
    super(term);
    this.encoder = encoder;
  }

  /** Not part of Spark's API. */
  public static <T, U> TypedColumn<T, U> of(Term term, Encoder<U> encoder) {
    return new TypedColumn<>(term, encoder);
  }

  public Encoder<U> encoder() {
    return encoder;
  }

  @Override
  public TypedColumn<T, U> name(String name) {
    return of(super.name(name).term(), encoder);
  }
}
