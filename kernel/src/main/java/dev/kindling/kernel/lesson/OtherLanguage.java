package dev.kindling.kernel.lesson;

import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.JavaText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises PySpark and Scala. It is asked only about a cell that does not compile. */
final class OtherLanguage {
  private static final String POINTER =
      "\n%help pyspark lists the Java equivalents, as docs/from-pyspark-and-scala.md does.";

  private record Sign(String language, Pattern pattern, String advice) {
    Sign(String language, String pattern, String advice) {
      this(language, Pattern.compile(pattern, Pattern.MULTILINE), advice);
    }
  }

  /** The surest come first. */
  private static final List<Sign> SIGNS =
      List.of(
          new Sign(
              "PySpark",
              "^[ \\t]*+(?:from\\s+[\\w.]+\\s+import\\b|import\\s+(?:pyspark|[\\w.]+\\s+as)\\b)",
              "Spark's classes and functions are imported already."),
          new Sign("PySpark", "\\blambda\\b[\\w ,]*:", "A lambda is written x -> x + 1."),
          new Sign(
              "PySpark",
              "\\bdef\\s+\\w+\\s*\\([^)]*\\)\\s*:\\s*$",
              "A method has types and braces: int twice(int x) { return 2 * x; }"),
          new Sign(
              "Scala",
              "\\bval\\s+[\\w(][^=\\n;]*=|\\bvar\\s+\\w+\\s*:",
              "A variable is declared with var, and a statement ends in a semicolon."),
          new Sign(
              "Scala",
              "\\bcase\\s+class\\b|^[ \\t]*+(?:object|def)\\s+\\w+",
              "Java has records, classes and methods for these."),
          new Sign(
              "Scala",
              "^[ \\t]*+import\\s+[\\w.]+\\.[_{]",
              "Spark's classes and functions are imported already."),
          new Sign(
              "Scala",
              "(?<=[\\w)]\\s?)=>|\\(\\s*_\\s*[-+*.<>%]",
              "A lambda is written x -> x + 1, or (a, b) -> a + b."),
          new Sign(
              "Scala",
              "===|=!=|\\$(?= {3})",
              "A column is col(\"a\"), and is compared with equalTo."),
          new Sign(
              "PySpark",
              "=\\s*(?:True|False|None)\\b",
              "Java has no named arguments: an option is .option(\"header\", true)."),
          new Sign(
              "PySpark",
              "(?<=[(\\[,] ?)'[^'\\n]{2,}'|^[ \\t]*+# ",
              "Strings take double quotes, and comments start with //."),
          new Sign(
              "PySpark",
              "\\bparallelize\\(\\s*\\[|(?<![\\w.])F\\.[a-z]\\w*\\(|\\bdf\\w*\\[ {3,}]",
              "A list is List.of(1, 2), and a column is col(\"a\")."),
          new Sign(
              "PySpark or Scala",
              "(?<=\\bspark\\.)read(?=\\s*\\.)|(?<=\\bSparkSession\\.)builder(?=\\s*[.\\\\])|(?<=\\.)(?:write|rdd|na)(?=\\.[a-z]\\w*\\()",
              "Every call takes parentheses, as in spark.read().csv(path)."));

  private OtherLanguage() {}

  /** Its finding explains every error of the cell. */
  static Optional<Finding> in(CellText cell) {
    String code = JavaText.codeOnly(cell.java());
    for (Sign sign : SIGNS) {
      Matcher found = sign.pattern().matcher(code);
      if (found.find()) {
        String message =
            "This looks like "
                + sign.language()
                + ", and cells are Java. "
                + sign.advice()
                + POINTER;
        var problem =
            new Problem(
                cell.sourcePosition(found.start()),
                cell.sourcePosition(found.end()),
                message,
                List.of());
        return Optional.of(
            new Finding(problem, 0, cell.source().length() + 1, Finding.Effect.DOES_NOT_COMPILE));
      }
    }
    return Optional.empty();
  }
}
