package dev.kindling.spark.sql;

import dev.kindling.engine.sql.parser.Parameters;
import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Scan;
import dev.kindling.engine.sql.session.Shared;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.spark.SparkConf;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.JavaValues;
import dev.kindling.spark.embedded.sql.RddSource;
import dev.kindling.spark.rdd.RDD;
import dev.kindling.spark.scala.Option;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.sql.catalog.Catalog;
import dev.kindling.spark.sql.types.StructType;
import java.io.Closeable;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program's way in to DataFrames and SQL. */
public abstract class SparkSession implements Serializable, Closeable {
  private static final long serialVersionUID = 1;

  public static Builder builder() {
    return new Builder();
  }

  public static SparkSession active() {
    return builder().getOrCreate();
  }

  /** The one that a builder gave last. All threads have the same. */
  public static Option<SparkSession> getActiveSession() {
    return Option.apply(Builder.latest());
  }

  public static Option<SparkSession> getDefaultSession() {
    return getActiveSession();
  }

  public abstract SparkContext sparkContext();

  public abstract RuntimeConfig conf();

  /**
   * One with its own settings, temporary views and functions. Tables and cached rows are shared.
   */
  public abstract SparkSession newSession();

  abstract EmbeddedSession embedded();

  public String version() {
    return sparkContext().version();
  }

  /** A query is only resolved, and runs with an action. Any other statement runs now. */
  public Dataset<Row> sql(String text) {
    return sql(text, Parameters.NONE);
  }

  /** With values for markers such as {@code :name}. They stay values, whatever they hold. */
  public Dataset<Row> sql(String text, Map<String, Object> parameters) {
    Map<String, Term> named = new HashMap<>();
    parameters.forEach((name, value) -> named.put(name, Column.termOf(value)));
    return sql(text, new Parameters(named, List.of()));
  }

  /** With an array of values for the markers {@code ?}, in order. */
  public Dataset<Row> sql(String text, Object array) {
    if (array instanceof Map<?, ?> map) {
      // Java picks this method for any map whose values are not declared as objects.
      Map<String, Object> named = new HashMap<>();
      map.forEach((name, value) -> named.put(name.toString(), value));
      return sql(text, named);
    }
    return sql(
        text,
        new Parameters(
            Map.of(), JavaValues.elementsOf(array).stream().map(Column::termOf).toList()));
  }

  /** The rows of a table or a view. */
  public Dataset<Row> table(String name) {
    return embedded()
        .dataset(
            new Relation.Table(Errors.translating(() -> SqlParser.tableName(name)), null),
            Encoding.ROWS);
  }

  /** The numbers from 0 up to the end, in a column {@code id}. */
  public Dataset<Long> range(long end) {
    return range(0, end);
  }

  public Dataset<Long> range(long start, long end) {
    return range(start, end, 1);
  }

  public Dataset<Long> range(long start, long end, long step) {
    return range(start, end, step, sparkContext().defaultParallelism());
  }

  public Dataset<Long> range(long start, long end, long step, int partitions) {
    var call = (Term.Call) Column.fn("range", start, end, step, partitions).term();
    return embedded().dataset(new Relation.TableFunction(call), Encoding.of(Encoders.LONG()));
  }

  public Dataset<Row> emptyDataFrame() {
    return createDataFrame(List.of(), new StructType());
  }

  /** Each value must have the Java type of its column, such as {@code Long} for BIGINT. */
  public Dataset<Row> createDataFrame(List<Row> rows, StructType schema) {
    return createDataset(rows, Encoders.row(schema)).toDF();
  }

  public Dataset<Row> createDataFrame(JavaRDD<Row> rows, StructType schema) {
    return createDataFrame(rows.rdd(), schema);
  }

  public Dataset<Row> createDataFrame(RDD<Row> rows, StructType schema) {
    return createDataset(rows, Encoders.row(schema)).toDF();
  }

  /** A column for each of the bean's getters, in the order of their names. */
  @SuppressWarnings("unchecked")
  public Dataset<Row> createDataFrame(List<?> beans, Class<?> type) {
    return createDataset((List<Object>) beans, Encoders.bean((Class<Object>) type)).toDF();
  }

  public Dataset<Row> createDataFrame(JavaRDD<?> beans, Class<?> type) {
    return createDataFrame(beans.rdd(), type);
  }

  @SuppressWarnings("unchecked")
  public Dataset<Row> createDataFrame(RDD<?> beans, Class<?> type) {
    return createDataset((RDD<Object>) beans, Encoders.bean((Class<Object>) type)).toDF();
  }

  public <T> Dataset<T> emptyDataset(Encoder<T> encoder) {
    return createDataset(List.of(), encoder);
  }

  /** The values are copied now. */
  public <T> Dataset<T> createDataset(List<T> values, Encoder<T> encoder) {
    Encoding<T> encoding = Encoding.of(encoder);
    List<@Nullable Object[]> rows =
        Errors.translating(() -> values.stream().map(encoding::rowOf).toList());
    return embedded()
        .dataset(
            Relation.Analyzed.of(LocalRelation.of(Attribute.freshFor(encoding.columns()), rows)),
            encoding);
  }

  /** The planner knows nothing of an RDD's size, so it never broadcasts one unasked. */
  public <T> Dataset<T> createDataset(RDD<T> values, Encoder<T> encoder) {
    Encoding<T> encoding = Encoding.of(encoder);
    return embedded()
        .dataset(
            Relation.Analyzed.of(
                Scan.whole(
                    new RddSource<>(values.lineage(), encoding),
                    Attribute.freshFor(encoding.columns()))),
            encoding);
  }

  public DataFrameReader read() {
    return new DataFrameReader(embedded());
  }

  public UDFRegistration udf() {
    return new UDFRegistration(embedded().engine());
  }

  public Catalog catalog() {
    return Catalog.of(this, embedded().engine());
  }

  private Dataset<Row> sql(String text, Parameters parameters) {
    EmbeddedSession session = embedded();
    return new Dataset<>(
        session,
        Errors.translating(() -> session.engine().sql(text, parameters, session.call("sql"))),
        Encoding.ROWS);
  }

  /** Makes builders pass it over. The cluster and all RDDs keep working. */
  public void stop() {
    close();
  }

  @Override
  public abstract void close();

  /** Gathers settings for a session. */
  public static class Builder {
    private static @Nullable SparkSession latest;

    private final Map<String, String> options = new HashMap<>();
    private @Nullable SparkContext context;

    public Builder appName(String name) {
      return config("spark.app.name", name);
    }

    public Builder master(String master) {
      return config("spark.master", master);
    }

    public Builder config(String key, String value) {
      options.put(key, value);
      return this;
    }

    public Builder config(String key, long value) {
      return config(key, Long.toString(value));
    }

    public Builder config(String key, double value) {
      return config(key, Double.toString(value));
    }

    public Builder config(String key, boolean value) {
      return config(key, Boolean.toString(value));
    }

    public Builder config(Map<String, Object> settings) {
      settings.forEach((key, value) -> config(key, value.toString()));
      return this;
    }

    public Builder config(SparkConf conf) {
      for (Tuple2<String, String> setting : conf.getAll()) {
        config(setting._1, setting._2);
      }
      return this;
    }

    public Builder enableHiveSupport() {
      throw Errors.notEmbedded("Hive");
    }

    /** Builds on this context, whatever the master and the name. */
    public Builder sparkContext(SparkContext context) {
      this.context = context;
      return this;
    }

    /** The session of {@link SparkContext#getOrCreate}'s context, with these settings added. */
    public SparkSession getOrCreate() {
      var conf = new SparkConf();
      for (Map.Entry<String, String> option : options.entrySet()) {
        conf.set(option.getKey(), option.getValue());
      }
      SparkSession session = sessionOf(context != null ? context : SparkContext.getOrCreate(conf));
      options.forEach(session.conf()::set);
      return session;
    }

    private static synchronized @Nullable SparkSession latest() {
      return latest == null || latest.sparkContext().isStopped() ? null : latest;
    }

    private static synchronized SparkSession sessionOf(SparkContext context) {
      if (latest == null || !latest.sparkContext().equals(context)) {
        latest = new EmbeddedSession(context, new Shared());
      }
      return latest;
    }
  }
}
