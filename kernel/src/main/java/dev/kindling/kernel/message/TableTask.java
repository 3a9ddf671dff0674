package dev.kindling.kernel.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.kindling.visualizers.charting.ChartSpec;

/** What can be asked of all the rows behind a table. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "task")
public sealed interface TableTask {
  /** The name of the failure that answers an output which the kernel no longer knows. */
  String STALE = "Stale picture";

  /** Answered with the chart. */
  record Chart(ChartSpec spec) implements TableTask {}

  /** Answered with a note that says how many rows were written. */
  record SaveCsv(String file) implements TableTask {}
}
