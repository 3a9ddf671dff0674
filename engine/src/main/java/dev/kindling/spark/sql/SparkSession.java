package dev.kindling.spark.sql;

import dev.kindling.spark.SparkConf;
import dev.kindling.spark.SparkContext;
import dev.kindling.spark.scala.Tuple2;
import java.io.Closeable;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program's way in to Spark. On the embedded engine it has settings and a context, but no SQL.
 */
public abstract class SparkSession implements Serializable, Closeable {
  private static final long serialVersionUID = 1;

  public static Builder builder() {
    return new Builder();
  }

  public abstract SparkContext sparkContext();

  public abstract RuntimeConfig conf();

  public abstract String version();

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

    private static synchronized SparkSession sessionOf(SparkContext context) {
      if (latest == null || !latest.sparkContext().equals(context)) {
        latest = new EmbeddedSession(context);
      }
      return latest;
    }
  }
}
