package dev.kindling.engine.sql.suite;

import dev.kindling.engine.data.Text;

/** How the engine did on one statement of Spark's tests. */
record Verdict(Kind kind, String file, SuiteJar.Answered expected, String actual) {
  /** The outcomes. */
  enum Kind {
    RIGHT,
    /** The right rows under other column names. */
    OTHER_NAMES,
    /** Other rows where no order was asked for, or other last digits of a floating-point number. */
    UNDETERMINED,
    /** Refused by name, or after a statement that was. */
    GAP,
    /** An error of another sort, where Spark answers. */
    FAILED,
    WRONG,
    /** Both fail. */
    REJECTED,
    /** It answers where Spark refuses the query or lacks the feature. */
    LENIENT
  }

  boolean sparkAnswers() {
    return !expected.failed() && !expected.schema().equals("struct<>");
  }

  @Override
  public String toString() {
    return "%s %s: %s%n  Spark: %s %s%n  here:  %s%n"
        .formatted(
            kind,
            file,
            brief(expected.statement(), 700),
            brief(expected.schema(), 250),
            brief(expected.output(), 250),
            brief(actual, 500));
  }

  private static String brief(String text, int length) {
    return Text.oneLine(text.replace("\n", " ¶ ").replaceAll("\\s+", " "), length);
  }
}
