package dev.kindling.engine.trace;

/** Says why a record's way cannot be shown. */
final class CannotFollowException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CannotFollowException(String reason) {
    super(reason);
  }

  CannotFollowException(String reason, Throwable cause) {
    super(reason, cause);
  }
}
