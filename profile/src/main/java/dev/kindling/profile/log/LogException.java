package dev.kindling.profile.log;

import java.nio.file.Path;

/** Why a file cannot be read as an event log, in words for its user. */
public final class LogException extends Exception {
  LogException(Path log, String reason) {
    super("Cannot read " + log + ": " + reason + ".");
  }
}
