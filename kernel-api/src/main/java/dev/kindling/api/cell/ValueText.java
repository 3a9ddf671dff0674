package dev.kindling.api.cell;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a value is put into words for the user. */
public final class ValueText {
  private ValueText() {}

  /**
   * What {@link String#valueOf(Object)} gives, except that an array of any type shows its elements.
   */
  public static String of(@Nullable Object value) {
    String inBrackets = Arrays.deepToString(new Object[] {value});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }
}
