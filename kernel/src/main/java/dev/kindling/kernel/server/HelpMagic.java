package dev.kindling.kernel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.kindling.kernel.magic.KnownMagic;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.stream.Stream;

/** {@code %help}, {@code %help pyspark} and {@code %help MAGIC}. */
final class HelpMagic {
  private static final String PAGES = "/META-INF/help/";

  private HelpMagic() {}

  /** The page on a topic, as Markdown. */
  static String pageOn(String topic) {
    String word = topic.toLowerCase(Locale.ROOT).replace("%", "");
    return switch (word) {
      case "" ->
          "## Magics\n\n" + listOf(Stream.of(KnownMagic.values())) + "\n" + read("helpers.md");
      case "pyspark", "python", "scala" -> read("from-pyspark-and-scala.md");
      default -> pageOnMagic(word);
    };
  }

  /** Markdown reads well enough as it is, but for its fences and backticks. */
  static String plain(String markdown) {
    return markdown.replaceAll("(?m)^```.*\\n|^#+ |`", "").strip();
  }

  private static String pageOnMagic(String word) {
    String page =
        listOf(
            Stream.of(KnownMagic.values())
                .filter(magic -> magic.word().replace("%", "").equals(word)));
    if (page.isEmpty()) {
      throw new IllegalArgumentException(
          "there is no help on \""
              + word
              + "\"; try %help alone, %help pyspark, or a magic's name");
    }
    return page;
  }

  private static String listOf(Stream<KnownMagic> magics) {
    return magics
        .map(magic -> "- `" + magic.example() + "`: " + magic.summary() + "\n")
        .collect(joining());
  }

  private static String read(String page) {
    try (InputStream text =
        requireNonNull(HelpMagic.class.getResourceAsStream(PAGES + page), page)) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
