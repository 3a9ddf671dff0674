package dev.kindling.api.engine;

/** An engine could not start. The message is for the user, and names the cause. */
public final class EngineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A failure with nothing behind it. */
  public EngineException(String message) {
    super(message);
  }

  /** A failure that puts another into words. */
  public EngineException(String message, Throwable cause) {
    super(message, cause);
  }
}
