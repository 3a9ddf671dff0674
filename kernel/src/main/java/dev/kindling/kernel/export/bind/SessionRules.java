package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Origin;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A notebook may start and stop contexts freely. A job has one at a time, and none after a stop.
 */
public final class SessionRules {
  private static final Pattern OWN_CONTEXT =
      Pattern.compile(
          "new\\s+[\\w.]*SparkContext\\s*\\((?![^;]*\\.(?:sparkContext|sc)\\(\\)\\s*\\))");
  private static final Pattern OWN_MASTER =
      Pattern.compile("\\.\\s*(?:master|setMaster)\\s*\\((?!\\))");

  private SessionRules() {}

  /** Refuses code that would clash with the session that the job makes for the notebook. */
  public static void check(Script script, Placement placement) {
    if (!script.usesPrelude()) {
      return;
    }
    find(script, OWN_CONTEXT)
        .or(() -> find(script, OWN_MASTER))
        .ifPresent(
            origin -> {
              throw origin.refusal(
                  "this makes a context of its own, while other code uses the notebook's sc or"
                      + " spark. A job can have only one.");
            });
    Optional<Origin> stop = Optional.empty();
    for (Step.Statement statement : script.statements()) {
      if (stop.isPresent() && placement.usesSpark(statement.code())) {
        throw stop.get()
            .refusal(
                "this stops Spark, which later code uses. Only a notebook can go on after that.");
      }
      stop = stop.or(() -> stopIn(statement.code()));
    }
  }

  /** Where the code names a master, which would overrule that of {@code spark-submit}. */
  public static Optional<Origin> ownMaster(Script script) {
    return find(script, OWN_MASTER);
  }

  private static Optional<Origin> stopIn(BoundCode code) {
    return code.uses().free().stream()
        .filter(
            use ->
                code.resolve(use).orElse(null) instanceof CellVariable variable
                    && variable.holdsRdd())
        .filter(use -> use.isQualifier() && Calls.simpleName(use.parent()).matches("stop|close"))
        .map(use -> code.fragment().originOf(use.tree()))
        .findFirst();
  }

  private static Optional<Origin> find(Script script, Pattern pattern) {
    return script.allCode().stream()
        .map(BoundCode::fragment)
        .flatMap(
            fragment ->
                pattern
                    .matcher(fragment.codeOnly())
                    .results()
                    .map(found -> fragment.originAt(found.start())))
        .findFirst();
  }
}
