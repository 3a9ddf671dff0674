package dev.kindling.kernel.notebook;

/** A notebook could not be read or written. The message is meant for the user as it is. */
public final class NotebookException extends Exception {
  private static final long serialVersionUID = 1;

  NotebookException(String message) {
    super(message);
  }
}
