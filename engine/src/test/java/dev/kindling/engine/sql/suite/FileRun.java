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
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs one file of Spark's tests in a session of its own. */
final class FileRun {
  private static final Pattern CHANGES_STATE =
      Pattern.compile(
          "(?is)\\s*(create|insert|alter|set|drop|use|declare|update|delete|merge|replace|with\\b.*\\binsert)\\b.*");
  private static final Pattern SETTING = Pattern.compile("(?i)^\\s*(?:re)?set\\s+(spark[\\w.]+)");
  private static final Pattern DECIMALS = Pattern.compile("-?\\d+\\.\\d{9,}(E-?\\d+)?");
  private static final MathContext SHARED_DIGITS = new MathContext(8);
  private static final Pattern QUERY =
      Pattern.compile("(?is)[\\s(]*(select|with|values|from|table)\\b.*");
  private static final Pattern ANALYSIS_ERROR =
      Pattern.compile(
          "(?s)\\S*(Analysis|Parse|UnsupportedOperation)Exception.*|.*(INTERNAL_ERROR|PLAN_VALIDATION_FAILED).*");

  private final String file;
  private final SqlFixture sql;

  /** Once a table or a setting has been refused, other answers prove nothing. */
  private final Set<String> refused = new HashSet<>();

  private FileRun(String file, SqlFixture sql) {
    this.file = file;
    this.sql = sql;
  }

  static List<Verdict> ofAll(Predicate<String> files, Map<String, String> moreSettings)
      throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    try (SuiteJar jar = SuiteJar.open()) {
      for (String file : jar.names().stream().filter(files).toList()) {
        verdicts.addAll(of(jar, file, moreSettings));
      }
    }
    return verdicts;
  }

  private static List<Verdict> of(SuiteJar jar, String file, Map<String, String> moreSettings)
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
      SETTING
          .matcher(expected.statement())
          .results()
          .forEach(setting -> refused.remove(setting.group(1)));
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
      if (CHANGES_STATE.matcher(expected.statement()).matches()) {
        refused.add(
            SETTING
                .matcher(expected.statement())
                .results()
                .map(setting -> setting.group(1))
                .findFirst()
                .orElse("a table"));
      }
      return verdict;
    }
  }

  private Verdict verdict(Verdict.Kind kind, SuiteJar.Answered expected, String actual) {
    boolean excused =
        !refused.isEmpty() && (kind == Verdict.Kind.WRONG || kind == Verdict.Kind.FAILED);
    return new Verdict(excused ? Verdict.Kind.GAP : kind, file, expected, actual);
  }

  private Verdict.Kind ofUnexpectedAnswer(SuiteJar.Answered expected) {
    if (expected.statement().matches("(?is)\\s*insert.*")) {
      refused.add("a table");
    }
    return ANALYSIS_ERROR.matcher(expected.output()).matches()
        ? Verdict.Kind.LENIENT
        : Verdict.Kind.WRONG;
  }

  private Verdict.Kind compare(SuiteJar.Answered expected, Query query, List<String> rows) {
    List<String> wanted = lines(expected.output());
    List<String> actual = lines(String.join("\n", rows));
    Plan plan = query.analyzed().trimmed();
    if (!wanted.stream().sorted().toList().equals(actual.stream().sorted().toList())) {
      boolean floating = query.schema().contains(SqlType::isFloating);
      return (floating && rounded(wanted).equals(rounded(actual))) || cutsUnsorted(plan)
          ? Verdict.Kind.UNDETERMINED
          : Verdict.Kind.WRONG;
    }
    if (!wanted.equals(actual) && isFullyOrdered(plan)) {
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

  /** Whether a limit or an offset picks rows of which no order has been asked. */
  private static boolean cutsUnsorted(Plan plan) {
    return plan.anyMatch(
        node ->
            ((node instanceof Limit || node instanceof Offset)
                    && !node.anyMatch(Sort.class::isInstance))
                || node.subqueryPlans().stream().anyMatch(FileRun::cutsUnsorted));
  }

  /** The last digits of a floating-point sum depend on the order of its terms. */
  private static List<String> rounded(List<String> lines) {
    return lines.stream()
        .map(
            line ->
                DECIMALS
                    .matcher(line)
                    .replaceAll(
                        number ->
                            Double.toString(
                                new BigDecimal(number.group()).round(SHARED_DIGITS).doubleValue())))
        .sorted()
        .toList();
  }

  private static List<String> lines(String output) {
    return output.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}
