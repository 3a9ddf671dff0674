package dev.kindling.profile.spark;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks secrets in properties, and in any text that repeats one or spells one out. */
public final class Secrets {
  private static final String MASK = "*********(redacted)";

  /** Spark's own default, and other names that secrets commonly go by. */
  private static final String WORDS =
      "secret|passw(?:or)?d|passphrase|pwd|token|credential|authorization|signature"
          + "|(?:access|account|api|private|shared|encryption)[._-]?key"
          + "|connection[._-]?string|fs\\.azure\\.sas|user\\.info";

  private static final Pattern SECRET_WORD = Pattern.compile("(?i)" + WORDS);

  /** Each has the secret as its group 1. */
  private static final List<Pattern> SPELLED_OUT =
      List.of(
          Pattern.compile("://[^\\s/:@]{0,200}+:([^\\s/]{1,500})@"),
          Pattern.compile("(?i)jdbc:oracle:\\w{1,10}:[^\\s/@]{1,200}+/([^\\s@]{1,500}+)@"),
          Pattern.compile("(?i)(?:\\bBearer|authorization\\W{1,4}Basic) ([\\w.~+/=-]{8,}+)"),
          Pattern.compile("\\b((?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\\w-]{8,}+\\.[\\w.-]{8,}+)"),
          Pattern.compile(
              "(?i)(?:(?:"
                  + WORDS
                  + "|[?&]sig(?==))[\\w.-]{0,60}+[\"']?\\s{0,3}(?:[=:]|\\s(?=[\"']))"
                  + "|--[\\w.-]{0,60}(?:"
                  + WORDS
                  + ")\\s|identified by)\\s{0,3}"
                  + "(\"[^\"]*+\"?|'[^']*+'?|[^\\s&;]++)"));

  /** Shorter values, and switches, would mask ordinary words. */
  private static final Pattern TOO_PLAIN = Pattern.compile("(?is).{0,3}|true|false|none|null");

  private static final int MOST_REMEMBERED = 1_000;
  private static final int LONGEST_TEXT = 2_000;

  private final Set<String> known = new HashSet<>();

  private final Map<String, String> lastSeen = new HashMap<>();

  /** Whether a property's name or value suggests that it holds a secret. */
  public static boolean isSecret(String key, String value) {
    return hasTellingWord(key, value)
        || SPELLED_OUT.stream().anyMatch(pattern -> pattern.matcher(value).find());
  }

  /** Masks the secrets of these properties in any text, and leaves all else as it is. */
  public static UnaryOperator<String> maskerOfValuesIn(Map<String, String> properties) {
    var secrets = new Secrets();
    secrets.learn(properties);
    return text -> masked(text, secrets.knownIn(text));
  }

  /** Remembers the secrets in these properties, to mask them wherever else they turn up. */
  void learn(Map<String, String> properties) {
    properties.forEach(
        (key, whole) -> {
          String value = head(whole, 2 * LONGEST_TEXT);
          // Every job repeats the same properties.
          if (!value.equals(lastSeen.put(key, value))) {
            learn(key, value);
          }
        });
  }

  /** A property's value as it may be shown. As in Spark, a telling word in either masks it all. */
  String property(String key, String value) {
    return hasTellingWord(key, head(value, 2 * LONGEST_TEXT)) ? MASK : text(value);
  }

  /** Text as it may be shown: masked, and cut short if it is long. */
  public String text(String whole) {
    // A secret that starts in what is shown must be seen to its end.
    String text = head(whole, 3 * LONGEST_TEXT);
    BitSet secret = knownIn(text);
    forEachSpelledOut(text, match -> secret.set(match.start(1), match.end(1)));
    String masked = masked(head(text, LONGEST_TEXT), secret);
    return whole.length() > LONGEST_TEXT ? masked + "…" : masked;
  }

  private BitSet knownIn(String text) {
    var secret = new BitSet();
    for (String value : known) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length())) {
        secret.set(at, at + value.length());
      }
    }
    return secret;
  }

  private static boolean hasTellingWord(String key, String value) {
    return SECRET_WORD.matcher(key).find() || SECRET_WORD.matcher(value).find();
  }

  private void learn(String key, String value) {
    if (SECRET_WORD.matcher(key).find()) {
      remember(value);
    }
    forEachSpelledOut(value, match -> remember(match.group(1).replaceAll("^[\"']|[\"']$", "")));
  }

  private void remember(String value) {
    if (known.size() < MOST_REMEMBERED && !TOO_PLAIN.matcher(value).matches()) {
      known.add(value);
    }
  }

  private static void forEachSpelledOut(String text, Consumer<Matcher> action) {
    for (Pattern pattern : SPELLED_OUT) {
      Matcher match = pattern.matcher(text);
      while (match.find()) {
        action.accept(match);
      }
    }
  }

  private static String masked(String text, BitSet secret) {
    var shown = new StringBuilder();
    int done = 0;
    for (int at = secret.nextSetBit(0);
        at >= 0 && at < text.length();
        at = secret.nextSetBit(done)) {
      shown.append(text, done, at).append(MASK);
      done = Math.min(text.length(), secret.nextClearBit(at));
      secret.clear(at, secret.nextClearBit(at));
    }
    return shown.append(text, done, text.length()).toString();
  }

  private static String head(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
  }
}
