package dev.kindling.bridge;

import org.apache.spark.SparkConf;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.util.JsonProtocol;
import org.apache.spark.util.JsonProtocolOptions;

/** An event as a line of an event log, which is the form that the mapping to pictures reads. */
final class EventJson {
  /** A task's accumulators would repeat its metrics, at several times their length. */
  private static final JsonProtocolOptions BRIEF =
      new JsonProtocolOptions(
          new SparkConf(false).set("spark.eventLog.includeTaskMetricsAccumulators", "false"));

  private EventJson() {}

  static String of(SparkListenerEvent event) {
    return JsonProtocol.sparkEventToJsonString(event, BRIEF);
  }
}
