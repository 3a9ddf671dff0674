package dev.kindling.kernel.io;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the JDK's file exceptions, whose message is often just a path, into words. */
public final class FileProblems {
  private FileProblems() {}

  /** The cause, to follow a colon in a sentence that already names the file. */
  public static String explain(IOException problem) {
    return switch (problem) {
      case NoSuchFileException _ -> "there is no such file or folder";
      case AccessDeniedException _ -> "permission is denied";
      case CharacterCodingException _ -> "it is not UTF-8 text";
      case FileSystemException system when system.getReason() != null -> system.getReason();
      default -> requireNonNullElse(problem.getMessage(), problem.getClass().getSimpleName());
    };
  }
}
