package dev.kindling.bridge;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.EngineProvider;
import java.util.List;
import java.util.Map;

/** Starts the engine that is Apache Spark itself, in a kernel that spark-submit has started. */
public final class SparkEngineProvider implements EngineProvider {
  @Override
  public Map<String, String> renames() {
    return Map.of();
  }

  @Override
  public List<String> imports() {
    return List.of(
        // Spark has a Clock of its own, which no cell means.
        "java.time.Clock",
        "org.apache.spark.sql.api.java.*",
        "org.apache.spark.sql.expressions.Window",
        "org.apache.spark.sql.expressions.WindowSpec",
        "org.apache.spark.sql.streaming.*",
        "org.apache.spark.sql.types.*",
        "static org.apache.spark.sql.functions.*");
  }

  @Override
  public Engine start(EngineHost host) {
    return new SparkEngine(host);
  }
}
