package dev.kindling.bridge;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.api.engine.Causes;
import dev.kindling.api.engine.EngineException;

/** Puts what Spark threw into a sentence for the user. */
final class Refusals {
  private Refusals() {}

  static EngineException of(String what, Throwable thrown) {
    String said = requireNonNullElse(thrown.getMessage(), "").lines().findFirst().orElse("");
    String reason = thrown instanceof ClassNotFoundException ? "there is no class " + said : said;
    String cause = Causes.deepest(thrown);
    return new EngineException(
        what + ": " + (reason.contains(cause) ? reason : reason + " (" + cause + ")"), thrown);
  }
}
