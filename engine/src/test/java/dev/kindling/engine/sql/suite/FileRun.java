package dev.kindling.engine.sql.suite;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.SqlFixture;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Alias;
import dev.kindling.engine.sql.plan.Limit;
import dev.kindling.engine.sql.plan.Offset;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Project;
import dev.kindling.engine.sql.plan.Sort;
import dev.kindling.engine.sql.session.Query;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.vector.Values;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs one file of Spark's tests in a session of its own. */
final class FileRun {
  private static final Pattern CHANGES_STATE =
      Pattern.compile(
          "(?is)\\s*(create|insert|alter|set|drop|use|declare|update|delete|merge|replace)\\b.*");
  private static final Pattern QUERY =
      Pattern.compile("(?is)[\\s(]*(select|with|values|from|table)\\b.*");
  private static final Pattern ANALYSIS_ERROR =
      Pattern.compile("(?s)\\S*(Analysis|Parse|UnsupportedOperation)Exception.*");

  private final String file;
  private final SqlFixture sql;

  /** Once a table or a setting has been refused, other answers prove nothing. */
  private boolean offCourse;

  private FileRun(String file, SqlFixture sql) {
    this.file = file;
    this.sql = sql;
  }

  static List<Verdict> of(SuiteJar jar, String file, Map<String, String> moreSettings)
      throws IOException {
    List<SuiteJar.Answered> answers = jar.answers(file);
    try (var sql = new SqlFixture(moreSettings)) {
      jar.createTables(sql, answers);
      var run = new FileRun(file, sql);
      jar.settings(file)
          .forEach(
              (key, value) -> run.judge(new SuiteJar.Answered("SET " + key + "=" + value, "", "")));
      return answers.stream()
          .map(run::judge)
          .filter(
              verdict ->
                  QUERY.matcher(verdict.expected().statement()).matches()
                      || verdict.kind() == Verdict.Kind.FAILED)
          .toList();
    }
  }

  private Verdict judge(SuiteJar.Answered expected) {
    try {
      Query query = sql.sql(expected.statement());
      var text = new HiveText(sql.session().settings().zone());
      List<String> rows =
          sql.rows(query).stream().map(row -> text.row(row, query.schema())).toList();
      Verdict.Kind kind =
          expected.failed() ? ofUnexpectedAnswer(expected) : compare(expected, query, rows);
      return verdict(kind, expected, query.schema().simpleName() + " " + String.join("\n", rows));
    } catch (RuntimeException e) {
      if (expected.failed()) {
        return verdict(Verdict.Kind.REJECTED, expected, e.toString());
      }
      boolean byName =
          e instanceof QueryException error
              && (error.condition().equals(QueryException.NOT_EMBEDDED)
                  || error.condition().equals("UNRESOLVED_ROUTINE"));
      Verdict verdict =
          verdict(
              byName ? Verdict.Kind.GAP : Verdict.Kind.FAILED,
              expected,
              e instanceof QueryException
                  ? e.getMessage()
                  : e + " " + Arrays.toString(e.getStackTrace()));
      offCourse |= CHANGES_STATE.matcher(expected.statement()).matches();
      return verdict;
    }
  }

  private Verdict verdict(Verdict.Kind kind, SuiteJar.Answered expected, String actual) {
    boolean excused = offCourse && (kind == Verdict.Kind.WRONG || kind == Verdict.Kind.FAILED);
    return new Verdict(excused ? Verdict.Kind.GAP : kind, file, expected, actual);
  }

  private Verdict.Kind ofUnexpectedAnswer(SuiteJar.Answered expected) {
    offCourse |= expected.statement().matches("(?is)\\s*insert.*");
    return ANALYSIS_ERROR.matcher(expected.output()).matches()
        ? Verdict.Kind.LENIENT
        : Verdict.Kind.WRONG;
  }

  private Verdict.Kind compare(SuiteJar.Answered expected, Query query, List<String> rows) {
    List<String> wanted = lines(expected.output());
    List<String> actual = lines(String.join("\n", rows));
    boolean sameRows = wanted.stream().sorted().toList().equals(actual.stream().sorted().toList());
    if (!sameRows || (!wanted.equals(actual) && isFullyOrdered(query.analyzed().trimmed()))) {
      return Verdict.Kind.WRONG;
    }
    String schema = query.schema().simpleName();
    if (schema.equals(expected.schema())) {
      return Verdict.Kind.RIGHT;
    }
    String types =
        query.schema().types().stream()
            .map(type -> ":" + Pattern.quote(type.simpleName()))
            .collect(joining(",.*", "(?s)struct<.*", ">"));
    return expected.schema().replaceAll("(var)?char\\(\\d+\\)", "string").matches(types)
        ? Verdict.Kind.OTHER_NAMES
        : Verdict.Kind.WRONG;
  }

  /** Whether its last sort leaves no ties, so that only one order is right. */
  private boolean isFullyOrdered(Plan plan) {
    if (plan instanceof Sort sort && sort.global()) {
      List<Alias> keys =
          sort.orders().stream().map(order -> Alias.fresh(order.key(), "key")).toList();
      List<Object[]> rows =
          sql.rows(sql.session().query(Relation.Analyzed.of(Project.of(keys, sort.input()))));
      return rows.stream().map(row -> Values.key(Arrays.asList(row))).distinct().count()
          == rows.size();
    }
    return (plan instanceof Project || plan instanceof Limit || plan instanceof Offset)
        && isFullyOrdered(plan.inputs().getFirst());
  }

  private static List<String> lines(String output) {
    return output.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}
