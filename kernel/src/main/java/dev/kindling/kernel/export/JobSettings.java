package dev.kindling.kernel.export;

import static dev.kindling.profile.spark.Secrets.isSecret;
import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Placement;
import dev.kindling.kernel.export.bind.Script;
import dev.kindling.kernel.export.bind.Step;
import dev.kindling.kernel.export.bind.Storage;
import dev.kindling.kernel.export.read.Origin;
import dev.kindling.kernel.export.write.SessionSettings;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.kernel.setup.SetupMagics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Sorts what a notebook's magics set into the job's code, its pom, and its submit command. */
final class JobSettings {
  private static final String MASTER = "spark.master";

  /**
   * In cluster mode these are read before the driver starts, as are the kernel's launch properties.
   */
  private static final Pattern OF_THE_DRIVER =
      Pattern.compile("spark\\.(?:driver|submit|yarn|kubernetes)\\..*");

  /** They change nothing that a job computes, and are left out. */
  private static final Set<KnownMagic> OF_THE_NOTEBOOK =
      Set.of(KnownMagic.CLUSTER, KnownMagic.HELP, KnownMagic.HOTSPOTS, KnownMagic.TIME);

  private static final Map<KnownMagic, String> INSTEAD =
      Map.of(
          KnownMagic.CLASSPATH, " Install the jar into a Maven repository, and add it with %maven.",
          KnownMagic.LOAD, " Paste the file's code into a cell.");

  private final boolean makesSession;
  private final Map<String, String> atStart = new TreeMap<>();
  private final Map<Step.Magics, Map<String, String>> later = new HashMap<>();
  private final Map<String, String> atSubmit = new TreeMap<>();
  private Setup setup = Setup.pinnedTo(EngineChoice.parse("spark"));

  JobSettings(Script script, Placement placement) {
    makesSession = script.usesPrelude();
    // Where classes reach the session, or make their own, any statement may be the one that does.
    boolean isHidden =
        !makesSession
            || script.variables().stream()
                .anyMatch(
                    variable -> variable.isPrelude() && placement.of(variable) == Storage.FIELD);
    boolean hasUsedSpark = false;
    for (Step step : script.steps()) {
      if (step instanceof Step.Magics magics) {
        apply(magics, hasUsedSpark);
      } else if (step instanceof Step.Statement statement
          && statement.sets().filter(CellVariable::isPrelude).isEmpty()) {
        hasUsedSpark |= isHidden || placement.usesSpark(statement.code());
      }
    }
    atSubmit.putIfAbsent(MASTER, requireNonNullElse(setup.engine().master(), "local[4]"));
  }

  SessionSettings inCode(String appName) {
    return new SessionSettings(appName, atStart, later);
  }

  List<String> libraries() {
    return setup.libraries();
  }

  /** The words for a shell. A secret's place is taken by an environment variable. */
  List<String> submitOptions() {
    List<String> options = new ArrayList<>();
    atSubmit.forEach(
        (name, value) -> {
          String word = isSecret(name, value) ? "\"$" + variableFor(name) + '"' : quoted(value);
          if (name.equals(MASTER)) {
            options.addFirst("--master " + word);
          } else {
            options.add("--conf " + quoted(name) + "=" + word);
          }
        });
    return options;
  }

  List<String> notes() {
    return atSubmit.entrySet().stream()
        .filter(property -> isSecret(property.getKey(), property.getValue()))
        .map(Map.Entry::getKey)
        .map(
            name ->
                "The value of "
                    + name
                    + " looks like a secret, and is not in the project. The README's command reads"
                    + " it from $"
                    + variableFor(name)
                    + ".")
        .toList();
  }

  private void apply(Step.Magics magics, boolean hasUsedSpark) {
    String source = magics.entry().source();
    for (Magic magic : Magic.atTopOf(source)) {
      int line = source.substring(0, magic.start()).split("\n", -1).length;
      var origin = new Origin(magics.entry().origin().cell(), line);
      Optional<KnownMagic> known = KnownMagic.of(magic);
      if (!SetupMagics.includes(magic) && known.filter(OF_THE_NOTEBOOK::contains).isEmpty()) {
        throw origin.refusal(
            "a job cannot do " + magic.name() + "." + known.map(INSTEAD::get).orElse(""));
      }
      Map<String, String> before = setup.properties();
      try {
        setup = SetupMagics.apply(setup, source.substring(magic.start(), magic.end()));
      } catch (SetupException e) {
        throw origin.refusal(String.valueOf(e.getMessage()));
      }
      setup
          .properties()
          .forEach(
              (name, value) -> {
                if (!value.equals(before.get(name))) {
                  placeOf(name, value, hasUsedSpark, origin, magics).put(name, value);
                }
              });
    }
  }

  private Map<String, String> placeOf(
      String name, String value, boolean hasUsedSpark, Origin origin, Step.Magics magics) {
    boolean isForSubmit =
        !makesSession
            || isSecret(name, value)
            || setup.launchProperties().containsKey(name)
            || OF_THE_DRIVER.matcher(name).matches();
    if (!hasUsedSpark) {
      atStart.remove(name);
      return isForSubmit ? atSubmit : atStart;
    }
    if (isForSubmit || !name.startsWith("spark.sql.")) {
      throw origin.refusal(
          "a job cannot set "
              + name
              + " once it has used Spark. Move this line to the first cell.");
    }
    return later.computeIfAbsent(magics, _ -> new TreeMap<>());
  }

  private static String variableFor(String property) {
    return property.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
  }

  private static String quoted(String word) {
    return word.matches("[\\w./:,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
