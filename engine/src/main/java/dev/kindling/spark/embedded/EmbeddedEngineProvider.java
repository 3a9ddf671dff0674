package dev.kindling.spark.embedded;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.EngineProvider;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.spark.ActiveCluster;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts the engine that runs inside the kernel's JVM. */
public final class EmbeddedEngineProvider implements EngineProvider {
  private static final List<String> SCALA_STAND_INS =
      List.of(
          "Function1",
          "Function2",
          "Function3",
          "Option",
          "Tuple2",
          "Tuple3",
          "Tuple4",
          "Tuple5",
          "collection",
          "jdk.javaapi");

  @Override
  public Map<String, String> renames() {
    Map<String, String> renames = new HashMap<>(Map.of("org.apache.spark", "dev.kindling.spark"));
    SCALA_STAND_INS.forEach(
        name -> renames.put("scala." + name, "dev.kindling.spark.scala." + name));
    return Map.copyOf(renames);
  }

  @Override
  public Engine start(EngineHost host) {
    Cluster cluster = ActiveCluster.start(host);
    QueryFeed queries = ActiveCluster.queries();
    queries.start();
    return new EmbeddedEngine(cluster, queries);
  }
}
