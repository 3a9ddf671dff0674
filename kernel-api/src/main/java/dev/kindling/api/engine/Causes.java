package dev.kindling.api.engine;

import static java.util.Objects.requireNonNullElse;

/** Finds what lies at the bottom of a failure that libraries have wrapped many times. */
public final class Causes {
  private static final int MAX_DEPTH = 32;

  private Causes() {}

  /** The first line of the innermost cause's message, with no full stop. */
  public static String deepest(Throwable failure) {
    Throwable cause = failure;
    for (int depth = 0; depth < MAX_DEPTH && cause.getCause() != null; depth++) {
      cause = cause.getCause();
    }
    String message = requireNonNullElse(cause.getMessage(), "").strip();
    String line = message.lines().findFirst().orElse(cause.getClass().getSimpleName());
    return line.endsWith(".") ? line.substring(0, line.length() - 1) : line;
  }
}
