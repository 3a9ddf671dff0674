package dev.kindling.kernel.setup;

import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code %engine}, {@code %conf} and {@code %maven}. The client carries them out before it sends
 * their cell, since they may call for another kernel.
 */
public final class SetupMagics {
  private static final Map<KnownMagic, BiFunction<Setup, Magic, Setup>> ACTIONS =
      Map.of(
          KnownMagic.ENGINE, SetupMagics::engine,
          KnownMagic.CONF, SetupMagics::conf,
          KnownMagic.MAVEN, SetupMagics::maven);

  private static final Pattern SETTING =
      Pattern.compile("(?<name>[^\\s=]+)(?:\\s*=\\s*|\\s+)(?<quote>[\"']?)(?<value>.*)\\k<quote>");

  private SetupMagics() {}

  /** Whether it is one of the three. */
  public static boolean includes(Magic magic) {
    return KnownMagic.of(magic).filter(ACTIONS::containsKey).isPresent();
  }

  /** The setup after the magics at the top of a cell. */
  public static Setup apply(Setup before, String source) throws SetupException {
    Setup setup = before;
    for (Magic magic : Magic.atTopOf(source)) {
      try {
        setup =
            KnownMagic.of(magic).map(ACTIONS::get).orElse((same, _) -> same).apply(setup, magic);
      } catch (IllegalArgumentException e) {
        throw new SetupException("In " + magic.name() + ", " + e.getMessage() + ".", e);
      }
    }
    return setup;
  }

  private static Setup engine(Setup setup, Magic magic) {
    if (magic.text().isEmpty()) {
      throw new IllegalArgumentException("name the engine: embedded, or spark and a master");
    }
    return setup.withEngine(EngineChoice.parse(magic.text()));
  }

  private static Setup conf(Setup setup, Magic magic) {
    Matcher setting = SETTING.matcher(magic.text());
    if (!setting.matches()) {
      throw new IllegalArgumentException(
          "give a name and a value, such as spark.default.parallelism 8");
    }
    return setup.withProperty(setting.group("name"), setting.group("value"));
  }

  private static Setup maven(Setup setup, Magic magic) {
    Setup more = setup;
    for (String coordinates : magic.text().replaceAll("[\"';]", "").split("[\\s,]+", -1)) {
      more = more.withLibrary(coordinates);
    }
    return more;
  }
}
