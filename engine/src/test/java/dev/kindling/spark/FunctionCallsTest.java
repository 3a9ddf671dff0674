package dev.kindling.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.spark.scala.Function1;
import dev.kindling.spark.scala.Function2;
import dev.kindling.spark.scala.Function3;
import dev.kindling.spark.sql.Column;
import dev.kindling.spark.sql.Dataset;
import dev.kindling.spark.sql.Row;
import dev.kindling.spark.sql.SparkSession;
import dev.kindling.spark.sql.expressions.Window;
import dev.kindling.spark.sql.expressions.WindowSpec;
import dev.kindling.spark.sql.functions;
import dev.kindling.spark.sql.types.DataTypes;
import dev.kindling.spark.sql.types.StructType;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The methods of {@code functions} must make the columns that Spark's make. */
class FunctionCallsTest extends EngineFixture {
  private static final Path RECORDED = Path.of("src/test/resources/function-calls.txt");

  private final SparkSession spark = SparkSession.builder().getOrCreate();

  /** Each line is a method, its arguments as {@code type:value}, and Spark's schema. */
  @Test
  void giveSparksNamesAndTypes() throws IOException, ReflectiveOperationException {
    Dataset<Row> row =
        spark.sql(
            """
            select 1 as i, 'a' as s, 1.5d as d, true as b, date'2020-01-01' as dt, timestamp'2020-01-01' as ts,
              array(1) as arr, map(1, 1) as m, array(struct(1, 2)) as structs, array(array(1)) as nested\
            """);
    List<String> lines =
        Files.readAllLines(RECORDED).stream().filter(line -> !line.startsWith("#")).toList();
    List<String> faults = new ArrayList<>();
    for (String line : lines) {
      String call = line.substring(0, line.indexOf(" => "));
      String schema = schemaOf(row, invoke(call));
      if (!line.equals(call + " => " + schema)) {
        faults.add(line + " but here " + schema + "\n");
      }
    }
    assertThat(lines).hasSizeGreaterThan(500);
    assertThat(faults).isEmpty();
  }

  @Test
  void lambdasAndOptionsReachTheirFunctions() {
    Column numbers = functions.sequence(functions.lit(1), functions.lit(4));
    Column json = functions.lit("{\"day\":\"2/1/2020\"}");
    StructType schema = new StructType().add("day", DataTypes.DateType);
    Row row =
        spark
            .range(10, 11)
            .select(
                functions
                    .transform(
                        numbers,
                        (number, index) -> number.multiply(index).plus(functions.col("id")))
                    .cast("string"),
                functions.aggregate(
                    numbers,
                    functions.lit(0),
                    (sum, number) -> sum.plus(number),
                    sum -> sum.multiply(2)),
                functions.to_json(
                    functions.from_json(json, schema, Map.of("dateFormat", "d/M/yyyy"))),
                functions.to_json(functions.from_json(json, functions.schema_of_json(json))),
                functions.trim(functions.lit("xax"), "x"))
            .first();
    assertThat(row.mkString(" "))
        .isEqualTo("[10, 12, 16, 22] 20 {\"day\":\"2020-01-02\"} {\"day\":\"2/1/2020\"} a");
  }

  @Test
  void windowFunctionsTakeTheirOptions() {
    WindowSpec byId = Window.orderBy("id");
    Column even = functions.expr("if(id % 2 = 0, id, null)");
    List<Row> rows =
        spark
            .range(3)
            .select(
                functions.row_number().over(byId),
                functions.ntile(2).over(byId),
                functions.lag("id", 1, -1).over(byId),
                functions.lead(even, 1, null, true).over(byId),
                functions.nth_value(even, 2, true).over(byId))
            .collectAsList();
    assertThat(rows)
        .map(row -> row.mkString(" "))
        .containsExactly("1 1 -1 2 null", "2 1 0 2 null", "3 2 1 null 2");
  }

  @Test
  void fieldsOfNestedStructsAreSet() {
    Column changed =
        functions.col("s").withField("b.y", functions.lit(3)).withField("a", functions.lit("new"));
    Dataset<Row> structs =
        spark.sql(
            "select if(id = 0, named_struct('a', 1, 'b', named_struct('x', 2)), null) as s from"
                + " range(2)");
    assertThat(structs.select(functions.to_json(changed)).collectAsList())
        .map(row -> row.getString(0))
        .containsExactly("{\"a\":\"new\",\"b\":{\"x\":2,\"y\":3}}", null);
  }

  @Test
  void productMultipliesAcrossPartitions() {
    assertThat(
            spark
                .range(1, 6, 1, 3)
                .select(functions.product(functions.col("id")))
                .first()
                .getDouble(0))
        .isEqualTo(120);
  }

  private static String schemaOf(Dataset<Row> row, Column column) {
    try {
      return row.select(column).schema().simpleString();
    } catch (Exception e) {
      return e.toString();
    }
  }

  private static Column invoke(String call) throws ReflectiveOperationException {
    String name = call.substring(0, call.indexOf('('));
    String written = call.substring(name.length() + 1, call.length() - 1);
    List<String[]> arguments =
        Stream.of(written.split(" \\| "))
            .filter(part -> !part.isEmpty())
            .map(part -> part.split(":", 2))
            .toList();
    List<String> types = arguments.stream().map(argument -> argument[0]).toList();
    Method method =
        Stream.of(functions.class.getMethods())
            .filter(
                one ->
                    one.getName().equals(name)
                        && Stream.of(one.getParameterTypes())
                            .map(Class::getSimpleName)
                            .toList()
                            .equals(types))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodException(call));
    // Most are declared in superclasses that are not public.
    method.setAccessible(true);
    return (Column)
        method.invoke(
            null, arguments.stream().map(argument -> value(argument[0], argument[1])).toArray());
  }

  private static Object value(String type, String text) {
    return switch (type) {
      case "Column" -> functions.expr(text);
      case "Column[]" -> Stream.of(text.split(";")).map(functions::expr).toArray(Column[]::new);
      case "String" -> text;
      case "String[]" -> text.split(";");
      case "byte[]" -> text.getBytes(UTF_8);
      case "int", "Object" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "double" -> Double.valueOf(text);
      case "boolean" -> Boolean.valueOf(text);
      case "Map" -> Map.of(text, "permissive");
      default -> lambda(type, text.equals("test") ? Column::isNotNull : UnaryOperator.identity());
    };
  }

  private static Object lambda(String type, UnaryOperator<Column> ofFirst) {
    return switch (type) {
      case "Function1" -> (Function1<Column, Column>) ofFirst::apply;
      case "Function2" -> (Function2<Column, Column, Column>) (first, _) -> ofFirst.apply(first);
      default -> (Function3<Column, Column, Column, Column>) (first, _, _) -> ofFirst.apply(first);
    };
  }
}
