package dev.kindling.kernel.export;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a project is called, after its notebook's file. */
record ProjectName(String fileName) {
  /** Such as {@code word-count}. */
  String artifactId() {
    return String.join("-", words()).toLowerCase(Locale.ROOT);
  }

  /** Such as {@code WordCount}. */
  String className() {
    String name =
        words().stream()
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining());
    return Character.isDigit(name.charAt(0)) ? "Job" + name : name;
  }

  private List<String> words() {
    List<String> words =
        Pattern.compile("[A-Za-z0-9]+")
            .matcher(fileName.replaceFirst("\\.\\w+$", ""))
            .results()
            .map(word -> word.group())
            .toList();
    return words.isEmpty() ? List.of("job") : words;
  }
}
