package dev.kindling.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded text whose word frequencies fall off as a language's do. */
final class Corpus {
  private static final int VOCABULARY = 100_000;
  private static final int WORDS_PER_LINE = 12;

  private Corpus() {}

  static void write(Path file, long bytes) throws IOException {
    var random = new Random(42);
    List<String> words = Stream.generate(() -> word(random)).limit(VOCABULARY).toList();
    try (Writer out = Files.newBufferedWriter(file)) {
      for (long written = 0; written < bytes; ) {
        // A rank drawn evenly on a log scale follows Zipf's law.
        String line =
            random
                .doubles(WORDS_PER_LINE)
                .mapToObj(even -> words.get((int) Math.pow(VOCABULARY, even) - 1))
                .collect(Collectors.joining(" ", "", "\n"));
        out.write(line);
        written += line.length();
      }
    }
  }

  private static String word(Random random) {
    return random
        .ints(random.nextInt(2, 10), 'a', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
