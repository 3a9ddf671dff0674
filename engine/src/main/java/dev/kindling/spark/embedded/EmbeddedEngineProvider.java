package dev.kindling.spark.embedded;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.EngineProvider;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.spark.ActiveCluster;
import java.util.Map;

/** Starts the engine that runs inside the kernel's JVM. */
public final class EmbeddedEngineProvider implements EngineProvider {
  @Override
  public Map<String, String> renames() {
    return Map.of(
        "org.apache.spark",
        "dev.kindling.spark",
        "scala.Function1",
        "dev.kindling.spark.scala.Function1",
        "scala.Function2",
        "dev.kindling.spark.scala.Function2",
        "scala.Function3",
        "dev.kindling.spark.scala.Function3",
        "scala.Option",
        "dev.kindling.spark.scala.Option",
        "scala.Tuple2",
        "dev.kindling.spark.scala.Tuple2",
        "scala.Tuple3",
        "dev.kindling.spark.scala.Tuple3",
        "scala.Tuple4",
        "dev.kindling.spark.scala.Tuple4",
        "scala.Tuple5",
        "dev.kindling.spark.scala.Tuple5");
  }

  @Override
  public Engine start(EngineHost host) {
    Cluster cluster = ActiveCluster.start(host);
    QueryFeed queries = ActiveCluster.queries();
    queries.start();
    return new EmbeddedEngine(cluster, queries);
  }
}
