package dev.kindling.spark.scala;

import java.io.Serializable;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scala's optional value, as far as Spark's API hands it to Java: an accumulator's name is one. */
public abstract class Option<A> implements Serializable {
  private static final long serialVersionUID = 1;

  private final boolean defined;

  @SuppressWarnings("serial")
  private final @Nullable A value;

  private Option(boolean defined, @Nullable A value) {
    this.defined = defined;
    this.value = value;
  }

  /** It is empty for null. */
  public static <A> Option<A> apply(@Nullable A value) {
    return new Held<>(value != null, value);
  }

  public static <A> Option<A> empty() {
    return new Held<>(false, null);
  }

  /** Not part of Scala's API: one that is defined even for null, as a map's value may be. */
  public static <A> Option<A> of(@Nullable A value) {
    return new Held<>(true, value);
  }

  public final boolean isEmpty() {
    return !defined;
  }

  public final boolean isDefined() {
    return defined;
  }

  public final boolean nonEmpty() {
    return defined;
  }

  @SuppressWarnings("NullAway") // It is null only where a map's value was.
  public A get() {
    if (!defined) {
      throw new NoSuchElementException("None.get");
    }
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Option<?> that
        && defined == that.defined
        && Objects.equals(value, that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(value);
  }

  @Override
  public String toString() {
    return defined ? "Some(" + value + ")" : "None";
  }

  /** The class above is abstract only because Scala's is. */
  private static final class Held<A> extends Option<A> {
    private static final long serialVersionUID = 1;

    Held(boolean defined, @Nullable A value) {
      super(defined, value);
    }
  }
}
