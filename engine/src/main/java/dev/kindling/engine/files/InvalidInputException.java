package dev.kindling.engine.files;

import java.io.IOException;

/** An input path matches no file. It has the name of Hadoop's exception for that. */
public final class InvalidInputException extends IOException {
  private static final long serialVersionUID = 1;

  InvalidInputException(String message) {
    super(message);
  }
}
