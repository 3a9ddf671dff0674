package dev.kindling.engine.sql.type;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes names as SQL reads them. */
public final class Identifiers {
  private static final Pattern PLAIN = Pattern.compile("[a-zA-Z_][a-zA-Z0-9_]*");

  private Identifiers() {}

  public static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  public static String quote(List<String> parts) {
    return parts.stream().map(Identifiers::quote).collect(Collectors.joining("."));
  }

  public static String quoteIfNeeded(String name) {
    return PLAIN.matcher(name).matches() ? name : quote(name);
  }
}
