package dev.kindling.bridge;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.EngineProvider;
import java.util.Map;

/** Starts the engine that is Apache Spark itself, in a kernel that spark-submit has started. */
public final class SparkEngineProvider implements EngineProvider {
  @Override
  public Map<String, String> renames() {
    return Map.of();
  }

  @Override
  public Engine start(EngineHost host) {
    return new SparkEngine(host);
  }
}
