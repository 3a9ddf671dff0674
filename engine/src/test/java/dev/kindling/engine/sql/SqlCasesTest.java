package dev.kindling.engine.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.engine.sql.session.Query;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.ValueText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the files in {@code resources/sql}. Under each statement stands what Spark answered: its
 * columns after {@code --} and its rows after {@code >}, or its error after {@code !}. Lines that
 * start with {@code #} are comments. {@code -Dcases=text} picks the files that have the text in
 * their name.
 */
class SqlCasesTest {
  private static final Pattern CONDITION = Pattern.compile("\\[([A-Z_0-9.]+)]");

  private record Case(int line, String statement, List<String> answer) {}

  static Stream<Arguments> files() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/sql"))) {
      return files
          .filter(file -> file.getFileName().toString().contains(System.getProperty("cases", "")))
          .sorted()
          .toList()
          .stream()
          .flatMap(file -> Stream.of(Arguments.of(file, ""), Arguments.of(file, "*")));
    }
  }

  @ParameterizedTest(name = "{0} without the rules [{1}]")
  @MethodSource("files")
  void answersAsSparkDoes(Path file, String excludedRules) throws IOException {
    List<String> faults = new ArrayList<>();
    try (var sql =
        new SqlFixture(
            Map.of(
                SqlSettings.TIME_ZONE.key(),
                "UTC",
                SqlSettings.EXCLUDED_RULES.key(),
                excludedRules))) {
      List<Case> cases = read(file);
      assertThat(cases).isNotEmpty();
      for (Case each : cases) {
        List<String> actual = answer(sql, each.statement());
        if (!comparable(each, actual).equals(comparable(each, each.answer()))) {
          faults.add(
              "%n%s:%d %s%n  Spark: %s%n  here:  %s"
                  .formatted(
                      file.getFileName(), each.line(), each.statement(), each.answer(), actual));
        }
      }
    }
    faults.forEach(System.err::print);
    assertThat(faults).isEmpty();
  }

  private static List<Case> read(Path file) throws IOException {
    List<Case> cases = new ArrayList<>();
    var statement = new StringBuilder();
    int number = 0;
    for (String line : Files.readAllLines(file)) {
      number++;
      if (statement.isEmpty() && line.matches("(--|>|!)( .*)?")) {
        cases.getLast().answer().add(line);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        statement.append(line).append('\n');
        if (line.endsWith(";")) {
          cases.add(new Case(number, statement.toString().strip(), new ArrayList<>()));
          statement.setLength(0);
        }
      }
    }
    return cases;
  }

  private static List<String> answer(SqlFixture sql, String statement) {
    try {
      Query query = sql.sql(statement);
      List<Struct.Field> fields = query.schema().fields();
      List<String> lines = new ArrayList<>();
      if (!fields.isEmpty()) {
        lines.add(
            fields.stream()
                .map(
                    field ->
                        field.name()
                            + ":"
                            + field.type().simpleName()
                            + (field.nullable() ? "" : "!"))
                .collect(joining(" | ", "-- ", "")));
      }
      ZoneId zone = sql.session().settings().zone();
      for (Object[] row : sql.rows(query)) {
        lines.add(
            IntStream.range(0, row.length)
                .mapToObj(
                    i -> row[i] == null ? "NULL" : ValueText.of(row[i], fields.get(i).type(), zone))
                .collect(joining(" | ", "> ", "")));
      }
      return lines;
    } catch (RuntimeException e) {
      return List.of("! " + e);
    }
  }

  /** Errors count by their condition, and rows by their order only after a last ORDER BY. */
  private static List<String> comparable(Case each, List<String> answer) {
    if (answer.size() == 1 && answer.getFirst().startsWith("!")) {
      return CONDITION
          .matcher(answer.getFirst())
          .results()
          .limit(1)
          .map(found -> found.group(1))
          .toList();
    }
    boolean ordered = each.statement().matches("(?is).*order by[^()]*(\\([^()]*\\)[^()]*)*");
    Stream<String> lines = answer.stream().map(String::stripTrailing);
    return (ordered ? lines : lines.sorted()).toList();
  }
}
