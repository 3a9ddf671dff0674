package dev.kindling.spark.scala;

import java.io.Serializable;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scala's optional value, as far as Spark's API hands it to Java: an accumulator's name is one. */
public abstract class Option<A> implements Serializable {
  private static final long serialVersionUID = 1;

  private final @Nullable A value;

  private Option(@Nullable A value) {
    this.value = value;
  }

  public static <A> Option<A> apply(@Nullable A value) {
    return new Held<>(value);
  }

  public final boolean isEmpty() {
    return value == null;
  }

  public final boolean isDefined() {
    return value != null;
  }

  public A get() {
    if (value == null) {
      throw new NoSuchElementException("None.get");
    }
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Option<?> that && Objects.equals(value, that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(value);
  }

  @Override
  public String toString() {
    return value == null ? "None" : "Some(" + value + ")";
  }

  /** The class above is abstract only because Scala's is. */
  private static final class Held<A> extends Option<A> {
    private static final long serialVersionUID = 1;

    Held(@Nullable A value) {
      super(value);
    }
  }
}
