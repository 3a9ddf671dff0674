package dev.kindling.spark.sql;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Scan;
import dev.kindling.engine.sql.plan.Source;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.LineSource;
import dev.kindling.spark.embedded.sql.LineSource.Format;
import dev.kindling.spark.embedded.sql.Lines;
import dev.kindling.spark.sql.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes DataFrames of tables and files. The embedded engine reads text, and JSON with an object on
 * each line.
 */
public class DataFrameReader {
  private static final Struct ONE_STRING =
      new Struct(List.of(new Struct.Field("value", Atomic.STRING, true)));

  private final EmbeddedSession session;
  private String format = "parquet";
  private @Nullable Struct schema;
  private @Nullable String path;

  DataFrameReader(EmbeddedSession session) {
    this.session = session;
  }

  public DataFrameReader format(String name) {
    format = name;
    return this;
  }

  /** Spares the job that infers one. All its columns may be null, whatever it says. */
  public DataFrameReader schema(StructType columns) {
    schema = columns.sqlType().asNullable();
    return this;
  }

  /** Such as {@code id INT, name STRING}. */
  public DataFrameReader schema(String columns) {
    return schema(StructType.fromDDL(columns));
  }

  /** The embedded engine takes only {@code path}. */
  public DataFrameReader option(String key, String value) {
    if (!key.equalsIgnoreCase("path")) {
      throw Errors.notEmbedded("the option " + key + " for reading files");
    }
    path = value;
    return this;
  }

  public DataFrameReader option(String key, boolean value) {
    return option(key, Boolean.toString(value));
  }

  public DataFrameReader option(String key, long value) {
    return option(key, Long.toString(value));
  }

  public DataFrameReader option(String key, double value) {
    return option(key, Double.toString(value));
  }

  public DataFrameReader options(Map<String, String> options) {
    options.forEach(this::option);
    return this;
  }

  public Dataset<Row> table(String name) {
    requireNoSchema("table");
    return session.table(name);
  }

  public Dataset<Row> load() {
    return load(Stream.ofNullable(path).toArray(String[]::new));
  }

  public Dataset<Row> load(String path) {
    return load(new String[] {path});
  }

  /** Each path is a file, a folder or a glob. */
  public Dataset<Row> load(String... paths) {
    Format known = EnumUtils.getEnumIgnoreCase(Format.class, format);
    if (known == null) {
      throw Errors.notEmbedded("reading " + format + " files");
    }
    int parallelism = session.sparkContext().defaultParallelism();
    return rowsOf(
        known,
        Errors.translating(() -> Lines.ofFiles(session.call(format), List.of(paths), parallelism)));
  }

  public Dataset<Row> text(String path) {
    return format("text").load(path);
  }

  /** A row for each line, in a column {@code value}. */
  public Dataset<Row> text(String... paths) {
    return format("text").load(paths);
  }

  public Dataset<String> textFile(String path) {
    return textFile(new String[] {path});
  }

  public Dataset<String> textFile(String... paths) {
    requireNoSchema("textFile");
    return text(paths).as(Encoders.STRING());
  }

  public Dataset<Row> json(String path) {
    return format("json").load(path);
  }

  /** Without a schema, a job reads all lines now to find the columns, which it sorts by name. */
  public Dataset<Row> json(String... paths) {
    return format("json").load(paths);
  }

  public Dataset<Row> json(Dataset<String> texts) {
    return json(texts.javaRDD());
  }

  public Dataset<Row> json(JavaRDD<String> texts) {
    return rowsOf(Format.JSON, new Lines(texts.rdd().lineage(), Source.UNKNOWN_SIZE));
  }

  public Dataset<Row> csv(String... paths) {
    return format("csv").load(paths);
  }

  public Dataset<Row> csv(String path) {
    return format("csv").load(path);
  }

  public Dataset<Row> parquet(String... paths) {
    return format("parquet").load(paths);
  }

  public Dataset<Row> parquet(String path) {
    return format("parquet").load(path);
  }

  public Dataset<Row> orc(String path) {
    return format("orc").load(path);
  }

  public Dataset<Row> xml(String path) {
    return format("xml").load(path);
  }

  public Dataset<Row> jdbc(String url, String table, Properties properties) {
    throw Errors.notEmbedded("reading through JDBC");
  }

  private Dataset<Row> rowsOf(Format kind, Lines lines) {
    Struct columns = kind == Format.TEXT ? textSchema() : jsonSchema(lines);
    var source = new LineSource(kind, lines, columns, session.engine().settings().zone());
    return session.dataset(
        Relation.Analyzed.of(Scan.whole(source, Attribute.freshFor(columns))), Encoding.ROWS);
  }

  private Struct jsonSchema(Lines lines) {
    return schema != null
        ? schema
        : Errors.translating(() -> lines.inferJsonSchema(session.call("json")));
  }

  private Struct textSchema() {
    Struct columns = requireNonNullElse(schema, ONE_STRING);
    if (!columns.types().equals(ONE_STRING.types())) {
      throw Errors.analysis(
          "UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE",
          "A text file is one STRING column, not " + columns.sqlName() + ".");
    }
    return columns;
  }

  private void requireNoSchema(String method) {
    if (schema != null) {
      throw Errors.analysis("USER_SPECIFIED_SCHEMA_UNSUPPORTED", method + " takes no schema.");
    }
  }
}
