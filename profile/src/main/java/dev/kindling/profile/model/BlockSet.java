package dev.kindling.profile.model;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Some partitions of some of a stage's operators. */
final class BlockSet {
  private final Map<Integer, Set<Integer>> byOperator = new TreeMap<>();

  void add(List<Integer> operators, int partition) {
    for (int operator : operators) {
      byOperator.computeIfAbsent(operator, _ -> new LinkedHashSet<>()).add(partition);
    }
  }

  /** Takes a partition out, whichever operators have it. */
  void remove(int partition) {
    byOperator.values().forEach(partitions -> partitions.remove(partition));
    byOperator.values().removeIf(Set::isEmpty);
  }

  /** The partitions of each operator that has any. */
  Map<Integer, List<Integer>> snapshot() {
    Map<Integer, List<Integer>> copy = new TreeMap<>();
    byOperator.forEach((operator, partitions) -> copy.put(operator, List.copyOf(partitions)));
    return copy.isEmpty() ? Map.of() : Collections.unmodifiableMap(copy);
  }
}
