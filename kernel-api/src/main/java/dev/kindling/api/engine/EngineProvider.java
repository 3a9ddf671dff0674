package dev.kindling.api.engine;

import java.util.Map;

/**
 * Starts an engine. A kernel finds the one on its class path by {@link java.util.ServiceLoader}.
 */
public interface EngineProvider {
  /**
   * What this engine calls Spark's packages and classes, such as {@code org.apache.spark} and
   * {@code scala.Tuple2}, by Spark's name. The kernel renames them in a cell's code.
   */
  Map<String, String> renames();

  /** Starts the engine that every context and session in this JVM then runs on. */
  Engine start(EngineHost host);
}
