package dev.kindling.api.cell;

import org.jspecify.annotations.Nullable;

/** Where a {@link VariableScope} keeps one variable's value. */
public final class VariableSlot {
  /** Stands for the variable's own field, which is the one to use on the driver. */
  public static final VariableSlot LIVE = of(null);

  private final @Nullable String missing;
  private @Nullable Object value;

  private VariableSlot(@Nullable Object value, @Nullable String missing) {
    this.value = value;
    this.missing = missing;
  }

  static VariableSlot of(@Nullable Object value) {
    return new VariableSlot(value, null);
  }

  /** The slot of a variable that a task lacks. It fails only if it is used. */
  static VariableSlot leftBehind(String name) {
    return new VariableSlot(null, name);
  }

  /** The variable's value. */
  public @Nullable Object get() {
    requirePresent();
    return value;
  }

  /** Assigns the variable. */
  public void set(@Nullable Object next) {
    requirePresent();
    value = next;
  }

  private void requirePresent() {
    if (missing != null) {
      throw new IllegalStateException(
          "A task used the cell variable '"
              + missing
              + "' where no function had brought it along, such as in a record's constructor,"
              + " hashCode or compareTo. Make it a static final field of that class.");
    }
  }
}
