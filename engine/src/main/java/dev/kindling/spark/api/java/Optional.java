package dev.kindling.spark.api.java;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value that may be absent, as on one side of an outer join. Unlike Java's, it is serializable.
 */
public final class Optional<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final @Nullable T value;

  private Optional(@Nullable T value) {
    this.value = value;
  }

  public static <T> Optional<T> empty() {
    return new Optional<>(null);
  }

  public static <T> Optional<T> of(T value) {
    return new Optional<>(requireNonNull(value, "An Optional cannot hold null"));
  }

  public static <T> Optional<T> ofNullable(@Nullable T value) {
    return new Optional<>(value);
  }

  public static <T> Optional<T> absent() {
    return empty();
  }

  public static <T> Optional<T> fromNullable(@Nullable T value) {
    return ofNullable(value);
  }

  public boolean isPresent() {
    return value != null;
  }

  /** The value. As on Spark, an empty one throws {@link NullPointerException}. */
  public T get() {
    return requireNonNull(value, "The Optional is empty");
  }

  public T orElse(T other) {
    return value != null ? value : other;
  }

  public T or(T other) {
    return orElse(other);
  }

  public @Nullable T orNull() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Optional<?> that && Objects.equals(value, that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(value);
  }

  @Override
  public String toString() {
    return value == null ? "Optional.empty" : "Optional[" + value + "]";
  }
}
