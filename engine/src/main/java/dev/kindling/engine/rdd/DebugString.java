package dev.kindling.engine.rdd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** Prints a lineage as Spark does: one RDD to a line, and one step to the right at each shuffle. */
public final class DebugString {
  /** A lineage in which branches meet again prints as a tree, which can double with each level. */
  private static final int MAX_LENGTH = 1 << 22;

  private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB");

  private DebugString() {}

  /**
   * An RDD that is yet to be printed.
   *
   * @param lead what its line starts with
   * @param indent what the lines below it start with
   */
  private record Entry(Rdd<?> rdd, String lead, String indent) {}

  public static String of(Rdd<?> root) {
    String level = root.persistence() == Persistence.NONE ? "" : root.persistence().description();
    var text = new StringJoiner("\n");
    Deque<Entry> pending = new ArrayDeque<>();
    String count = "(" + root.partitionCount() + ")";
    pending.push(new Entry(root, count + " ", " |" + " ".repeat(count.length() - 1)));
    while (!pending.isEmpty() && text.length() < MAX_LENGTH) {
      Entry entry = pending.pop();
      text.add(entry.lead() + entry.rdd() + " [" + level + "]");
      cacheLine(entry.rdd()).ifPresent(line -> text.add(entry.indent() + line));
      parentsOf(entry).reversed().forEach(pending::push);
    }
    return pending.isEmpty() ? text.toString() : text + "\n(the rest is left out)";
  }

  private static List<Entry> parentsOf(Entry child) {
    List<Dependency> dependencies = child.rdd().dependencies();
    List<Entry> entries = new ArrayList<>();
    for (Dependency dependency : dependencies) {
      boolean last = entries.size() == dependencies.size() - 1;
      entries.add(
          switch (dependency) {
            case Shuffle<?> shuffle -> stageStart(shuffle.parent(), child.indent(), last);
            case Dependency.Narrow narrow ->
                new Entry(narrow.parent(), child.indent(), child.indent());
          });
    }
    return entries;
  }

  private static Entry stageStart(Rdd<?> rdd, String indent, boolean last) {
    String outer = indent.substring(0, indent.lastIndexOf('|'));
    String count = "(" + rdd.partitionCount() + ")";
    return new Entry(
        rdd,
        outer + "+-" + count + " ",
        outer + (last ? " " : "|") + "  |" + " ".repeat(count.length() - 1));
  }

  private static Optional<String> cacheLine(Rdd<?> rdd) {
    List<Long> sizes = rdd.call().driver().cache().sizesOf(rdd.id());
    if (sizes.isEmpty()) {
      return Optional.empty();
    }
    double size = sizes.stream().mapToLong(Long::longValue).sum();
    int unit = 0;
    while (size >= 2048 && unit < UNITS.size() - 1) {
      size /= 1024;
      unit++;
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "    CachedPartitions: %d; MemorySize: %.1f %s; DiskSize: 0.0 B",
            sizes.size(),
            size,
            UNITS.get(unit)));
  }
}
