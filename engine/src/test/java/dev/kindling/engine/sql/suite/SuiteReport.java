package dev.kindling.engine.sql.suite;

import dev.kindling.engine.sql.settings.SqlSettings;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Prints how the engine does on the files of Spark's tests whose names match a pattern. */
public final class SuiteReport {
  private SuiteReport() {}

  /** Takes the pattern, and then the kinds of verdict to list. */
  public static void main(String... args) throws IOException {
    List<String> listed = List.of(args).subList(1, args.length);
    Map<String, String> settings =
        Map.of(SqlSettings.EXCLUDED_RULES.key(), System.getProperty("excludedRules", ""));
    Map<Verdict.Kind, Integer> counts = new EnumMap<>(Verdict.Kind.class);
    for (Verdict verdict : FileRun.ofAll(name -> name.matches(args[0]), settings)) {
      counts.merge(verdict.kind(), 1, Integer::sum);
      if (listed.contains(verdict.kind().name())) {
        System.out.print(verdict);
      }
    }
    System.out.println(counts);
  }
}
