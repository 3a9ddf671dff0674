package dev.kindling.kernel.setup;

/**
 * A kernel cannot be given what was asked for. The message is for the user, and names the cause.
 */
public final class SetupException extends Exception {
  private static final long serialVersionUID = 1;

  /** A failure with nothing behind it. */
  public SetupException(String message) {
    super(message);
  }

  /** A failure that puts another into words. */
  public SetupException(String message, Throwable cause) {
    super(message, cause);
  }
}
