package dev.kindling.kernel.export.read;

import static java.util.stream.Collectors.joining;

import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.magic.SqlCell;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a cell of SQL as the Java that does the same. */
final class SqlAsJava {
  /** The first words of the statements that answer with rows. */
  private static final Pattern ANSWERS =
      Pattern.compile("(?i)SELECT|WITH|VALUES|FROM|TABLE|SHOW|DESC|DESCRIBE|EXPLAIN|SET|\\(");

  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

  private SqlAsJava() {}

  /** The source with calls of {@code spark.sql} in place of any SQL. */
  static String translate(String source) {
    return SqlCell.of(source)
        .map(
            cell ->
                source.substring(0, cell.start() - Magic.SQL.length())
                    + cell.statements().stream().map(SqlAsJava::call).collect(joining("\n")))
        .orElse(source);
  }

  /** Plain literals, since a text block would strip spaces from the lines of an SQL string. */
  private static String call(SqlCell.Statement statement) {
    String text =
        Stream.of(statement.text().strip().split("(?<=\n)"))
            .map(SqlAsJava::literal)
            .collect(joining("\n    + "));
    boolean answers = ANSWERS.matcher(statement.words().getFirst().text()).matches();
    return "spark.sql(" + text + ")" + (answers ? ".show();" : ";");
  }

  private static String literal(String line) {
    String escaped = line.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return '"'
        + CONTROL
            .matcher(escaped)
            .replaceAll(found -> "\\\\%03o".formatted((int) found.group().charAt(0)))
        + '"';
  }
}
