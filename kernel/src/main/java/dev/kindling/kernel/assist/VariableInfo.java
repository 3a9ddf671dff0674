package dev.kindling.kernel.assist;

import java.util.List;

/**
 * A variable as it stands.
 *
 * @param value on one short line
 * @param details for an RDD or a Dataset, how its data is laid out
 */
public record VariableInfo(String name, String type, String value, List<Detail> details) {
  /** One fact, such as "Partitions" and "4". */
  public record Detail(String label, String text) {}
}
