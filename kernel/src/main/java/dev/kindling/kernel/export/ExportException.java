package dev.kindling.kernel.export;

/** A notebook holds something that a job could not do as it does. The message is for the user. */
public final class ExportException extends Exception {
  private static final long serialVersionUID = 1;

  ExportException(String message) {
    super(message);
  }
}
