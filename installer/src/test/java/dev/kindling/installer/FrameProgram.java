package dev.kindling.installer;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * A chain of DataFrame calls and SQL queries. Each step takes and gives the columns {@code k INT, s
 * STRING, d DOUBLE, m DECIMAL(12,2), day DATE}, so any can follow any.
 */
record FrameProgram(String code) {
  /** What both engines run first. Doubles are halves, so that their sums do not depend on order. */
  static final String SETUP =
      """
      spark.conf().set("spark.sql.shuffle.partitions", "3");
      StructType schema = StructType.fromDDL("k INT, s STRING, d DOUBLE, m DECIMAL(12,2), day DATE");
      <T> T any(Random random, T... values) {
        return random.nextInt(6) == 0 ? null : values[random.nextInt(values.length)];
      }
      List<Row> rows(int seed, int count) {
        var random = new Random(seed);
        return Stream.generate(() -> RowFactory.create(
            any(random, 0, 1, 2, 3, 4, -1, 7, Integer.MAX_VALUE, Integer.MIN_VALUE),
            any(random, "", "a", "A", "ab", " b ", "12", "\\u00e9", "\\uD83D\\uDE00x"),
            any(random, 0.0, -0.0, 0.5, 1.0, -2.5, 8.0, Double.NaN, Double.POSITIVE_INFINITY),
            any(random, new BigDecimal("0.00"), new BigDecimal("1.25"), new BigDecimal("-7.05"), new BigDecimal("99999.99")),
            any(random, java.sql.Date.valueOf("2024-02-29"), java.sql.Date.valueOf("1999-12-31"), java.sql.Date.valueOf("2025-01-31"))))
            .limit(count).toList();
      }
      Dataset<Row> local(int seed, int count) { return spark.createDataFrame(rows(seed, count), schema); }
      Dataset<Row> spread(int seed, int count) { return spark.createDataFrame(sc.parallelize(rows(seed, count), 3), schema); }
      Dataset<Row> typed(Dataset<Row> frame) {
        return frame.toDF(schema.fieldNames()).selectExpr("try_cast(k AS INT) k", "string(s) s", "double(d) d", "try_cast(m AS DECIMAL(12,2)) m", "date(day) day");
      }
      Dataset<Row> query(Dataset<Row> it, Dataset<Row> other, String text) {
        it.createOrReplaceTempView("it");
        other.createOrReplaceTempView("other");
        return spark.sql(text);
      }
      void print(java.util.function.Supplier<Dataset<Row>> program) {
        try {
          Dataset<Row> result = program.get();
          List<Row> rows = result.collectAsList();
          System.out.println(result.schema().catalogString());
          rows.stream().map(row -> row.toString().replace("-0.0", "0.0")).sorted().forEach(System.out::println);
        } catch (Exception e) {
          System.out.println(e instanceof SparkThrowable known && known.getCondition() != null ? known.getCondition() : e);
        }
      }
      """;

  /**
   * A word in capitals after a dollar is a hole, which one of its lines fills. The first has no
   * holes.
   */
  private static final Map<String, List<String>> GRAMMAR =
      Map.of(
          "N", List.of("1", "2", "3", "5"),
          "INT",
              List.of(
                  "k",
                  "k",
                  "$N",
                  "try_add($INT, $INT)",
                  "pmod($INT, $N)",
                  "length($STR)",
                  "coalesce($INT, $INT)",
                  "if($TEST, $INT, $INT)",
                  "nullif($INT, $N)",
                  "month(day)",
                  "try_cast($STR AS INT)",
                  "greatest($INT, $INT)"),
          "STR",
              List.of(
                  "s",
                  "s",
                  "'a'",
                  "upper($STR)",
                  "trim($STR)",
                  "concat($STR, $STR)",
                  "substring($STR, $N, 2)",
                  "string($INT)",
                  "CASE WHEN $TEST THEN $STR END"),
          "DBL",
              List.of(
                  "d",
                  "d",
                  "($DBL + $DBL)",
                  "($DBL * 2)",
                  "nanvl($DBL, 1.5D)",
                  "(- $DBL)",
                  "least($DBL, $DBL)",
                  "double(pmod($INT, 9))"),
          "TEST",
              List.of(
                  "k > 1",
                  "$INT < $INT",
                  "$INT = $INT",
                  "$INT <=> $INT",
                  "$DBL >= $DBL",
                  "$DBL = $DBL",
                  "$STR <= $STR",
                  "$STR LIKE 'a%'",
                  "$INT IS NULL",
                  "$STR IS NOT NULL",
                  "$INT IN (1, 2, NULL)",
                  "$INT NOT IN (0, $N)",
                  "m > 1",
                  "day < DATE '2025-01-01'",
                  "($TEST AND $TEST)",
                  "($TEST OR $TEST)",
                  "(NOT ($TEST))",
                  "$INT BETWEEN 0 AND $N"),
          "KEY", List.of("k", "k", "s", "d", "m", "day"),
          "JOIN", List.of("inner", "left", "right", "full"),
          "HINT", List.of("none", "broadcast", "merge", "shuffle_hash", "shuffle_replicate_nl"),
          "SOURCE",
              List.of(
                  "local(1, 20)",
                  "local($N, 25)",
                  "spread($N, 25)",
                  "spread($N$N, 12)",
                  "local($N$N, 12).repartition(2)",
                  "local(0, 0)",
                  "spread(0, 0)"),
          "ON",
              List.of(
                  "a.k = b.k",
                  "a.s = b.s",
                  "a.d = b.d",
                  "a.k <=> b.k",
                  "a.k = b.k AND a.d < b.d",
                  "a.k = b.k AND b.m > 0",
                  "a.m = b.m AND a.k > 0",
                  "a.k < b.k AND a.s = 'a'"));

  /** {@code IT} is the program so far. */
  private static final List<String> CALLS =
      List.of(
          "IT.filter(\"$TEST\")",
          "IT.selectExpr(\"$INT\", \"$STR\", \"$DBL\", \"m * 2\", \"date_add(day, $N)\")",
          "IT.withColumn(\"k\", when(expr(\"$TEST\"), col(\"k\")).otherwise($N))",
          "IT.distinct()",
          "IT.repartition($N, col(\"$KEY\"))",
          "IT.coalesce($N)",
          "IT.cache()",
          "IT.na().fill($N).na().drop(4)",
          "IT.union($SOURCE)",
          "IT.intersectAll(local($N, 25))",
          "IT.exceptAll(local($N, 25))",
          "IT.except($SOURCE)",
          "IT.orderBy(desc(\"k\"), asc_nulls_last(\"s\"), col(\"d\"), col(\"m\"),"
              + " col(\"day\")).limit($N$N)",
          "IT.groupBy(\"k\").agg(max(\"s\"), sum(\"d\"), avg(\"m\"), min(\"day\"))",
          "IT.groupBy(\"s\", \"d\").agg(countDistinct(\"k\").as(\"k\"),"
              + " sum_distinct(col(\"m\")).as(\"m\"), max(\"day\").as(\"day\")).select(\"k\","
              + " \"s\", \"d\", \"m\", \"day\")",
          "IT.rollup(\"k\", \"s\").agg(min(\"d\"), count(\"*\"), max(\"day\"))",
          "IT.join($SOURCE.select(\"$KEY\").toDF(\"x\").hint(\"$HINT\"), expr(\"string(x) ="
              + " string($KEY)\"), \"left_anti\")",
          "IT.join($SOURCE.select(\"k\").hint(\"$HINT\"), \"k\", \"$JOIN\")",
          "IT.as(\"a\").join($SOURCE.hint(\"$HINT\").as(\"b\"), expr(\"$ON\"),"
              + " \"$JOIN\").select(\"a.k\", \"b.s\", \"a.d\", \"b.m\", \"a.day\")",
          "IT.withColumn(\"k\", rank().over(Window.partitionBy(\"$KEY\").orderBy(desc(\"$KEY\"))))",
          "IT.withColumn(\"m\", sum(\"m\").over(Window.partitionBy(\"$KEY\").orderBy(\"$KEY\")))",
          "IT.withColumn(\"k\", explode_outer(array_compact(array(col(\"k\"), expr(\"$INT\")))))");

  private static final List<String> QUERIES =
      List.of(
          "SELECT a.k, a.s, b.d, b.m, b.day FROM it a $JOIN JOIN other b ON $ON WHERE b.k > 0 OR"
              + " a.k IS NULL",
          "SELECT a.k, b.s, a.d, b.m, b.day FROM it a $JOIN JOIN other b ON $ON WHERE b.$KEY IS NOT"
              + " NULL AND a.k < $N",
          "SELECT a.k, b.s, c.d, a.m, b.day FROM it a, other c, other b WHERE $ON AND c.day = b.day"
              + " AND c.k = $N",
          "SELECT * FROM it WHERE k IN (SELECT $INT FROM other WHERE $TEST)",
          "SELECT * FROM it WHERE k NOT IN (SELECT $INT FROM other WHERE $TEST)",
          "SELECT * FROM it a WHERE k NOT IN (SELECT k FROM other b WHERE a.s = b.s)",
          "SELECT * FROM it a WHERE EXISTS (SELECT 1 FROM other b WHERE $ON) OR $TEST",
          "SELECT * FROM it a WHERE NOT EXISTS (SELECT 1 FROM other b WHERE $ON)",
          "SELECT (SELECT count(*) FROM other b WHERE $ON), s, (SELECT max(d) FROM other), m, day"
              + " FROM it a",
          "SELECT a.k, a.s, t.d, a.m, a.day FROM it a LEFT JOIN LATERAL (SELECT d FROM other b"
              + " WHERE a.k = b.k ORDER BY d LIMIT $N) t",
          "SELECT $INT x, max($STR), sum($DBL) FILTER (WHERE $TEST), count(DISTINCT d) +"
              + " count(DISTINCT s), min(day) FROM it GROUP BY 1 HAVING count(*) <= $N",
          "SELECT count(k), min(s), avg(d), sum(m), max(day) FROM it WHERE $TEST",
          "SELECT k, s, sum(d), grouping_id(), max(day) FROM it GROUP BY CUBE (k, s)",
          "SELECT count(k) OVER w, max(s) OVER w, d, m, day FROM it WINDOW w AS (ORDER BY bigint(k)"
              + " RANGE BETWEEN $N PRECEDING AND 1 FOLLOWING)",
          "SELECT lag(k, $N) OVER w, lead(s) OVER w, sum(d) OVER (ORDER BY k, s, d, m, day ROWS $N"
              + " PRECEDING), m, day FROM it WINDOW w AS (ORDER BY k, s, d, m, day)",
          "WITH c AS (SELECT * FROM it WHERE $TEST) SELECT * FROM c UNION SELECT * FROM other"
              + " INTERSECT SELECT * FROM c");

  /**
   * Only the last step can fail, since Spark does not say which rows and columns earlier ones
   * compute.
   */
  private static final List<String> ENDINGS =
      List.of(
          "*",
          "*",
          "*",
          "k + $N",
          "k * k",
          "- k",
          "m / k",
          "d / k",
          "k % (k - k)",
          "int(s)",
          "tinyint(k)",
          "int(d)",
          "m * m * m * m * m",
          "sum(k), sum(m), avg(m)",
          "round(m, 1), ceil(m), m / 3");

  private static final Pattern HOLE = Pattern.compile("\\$(N|[A-Z]{2,})");
  private static final int DEEPEST = 3;
  private static final int MOST_STEPS = 4;

  static Arbitrary<FrameProgram> any() {
    return Arbitraries.randomValue(FrameProgram::of);
  }

  private static FrameProgram of(Random random) {
    String program = filled("$SOURCE", random, 0);
    for (int steps = 1 + random.nextInt(MOST_STEPS); steps > 0; steps--) {
      String step =
          random.nextBoolean()
              ? pick(CALLS, random)
              : "query(IT, $SOURCE, \"" + pick(QUERIES, random) + "\")";
      program =
          "typed("
              + filled(step, random, 0).replaceFirst("\\bIT\\b", Matcher.quoteReplacement(program))
              + ")";
    }
    return new FrameProgram(
        "query("
            + program
            + ", local(0, 0), \"SELECT "
            + filled(pick(ENDINGS, random), random, 0)
            + " FROM it\")");
  }

  String cell() {
    return "print(() -> " + code + ");\nspark.catalog().clearCache();";
  }

  private static String filled(String text, Random random, int depth) {
    return HOLE.matcher(text)
        .replaceAll(
            hole -> {
              List<String> lines = GRAMMAR.get(hole.group(1));
              return Matcher.quoteReplacement(
                  depth == DEEPEST
                      ? lines.getFirst()
                      : filled(pick(lines, random), random, depth + 1));
            });
  }

  private static String pick(List<String> lines, Random random) {
    return lines.get(random.nextInt(lines.size()));
  }
}
