package dev.kindling.profile.report;

import dev.kindling.profile.event.Purpose;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Brings jobs that were stored in the first version of the format up to date. */
public final class FirstFormat {
  private static final int METRICS = 5;

  private FirstFormat() {}

  /** Adds what the first version lacks to every job in the tree, as nothing or not measured. */
  public static void upgrade(JsonNode tree) {
    for (JsonNode job : tree.findParents("action")) {
      job.path("stages").forEach(FirstFormat::upgradeStage);
    }
  }

  private static void upgradeStage(JsonNode stage) {
    stage.path("tasks").forEach(FirstFormat::upgradeTask);
  }

  /** A picture holds a task as an array, and a profile holds it as an object. */
  private static void upgradeTask(JsonNode task) {
    if (task instanceof ArrayNode fields) {
      if (fields.path(METRICS) instanceof ArrayNode metrics) {
        metrics.add(0);
      }
      fields.insertNull(METRICS + 1).insert(METRICS, Purpose.FIRST.name());
    } else if (task instanceof ObjectNode fields) {
      if (fields.path("metrics") instanceof ObjectNode metrics) {
        metrics.put("spilledBytes", 0);
      }
      fields.put("purpose", Purpose.FIRST.name());
    }
  }
}
