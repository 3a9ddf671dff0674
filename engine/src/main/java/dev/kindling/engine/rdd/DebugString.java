package dev.kindling.engine.rdd;

import dev.kindling.engine.data.Text;
import dev.kindling.engine.storage.CachedPartition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Prints a lineage as Spark does: one RDD to a line, and one step to the right at each shuffle. */
public final class DebugString {
  /** A lineage in which branches meet again prints as a tree, which can double with each level. */
  private static final int MAX_LENGTH = 1 << 22;

  private DebugString() {}

  /**
   * An RDD that is yet to be printed.
   *
   * @param lead what its line starts with
   * @param indent what the lines below it start with
   */
  private record Entry(Rdd<?> rdd, String lead, String indent) {}

  public static String of(Rdd<?> root) {
    String level = root.persistence().keeps() ? root.persistence().description() : "";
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
    List<Dependency> dependencies = child.rdd().inputs();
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
    List<CachedPartition<?>> cached = rdd.call().driver().cache().partitionsOf(rdd.id());
    if (cached.isEmpty()) {
      return Optional.empty();
    }
    long inMemory = cached.stream().mapToLong(CachedPartition::memoryBytes).sum();
    long onDisk = cached.stream().mapToLong(CachedPartition::bytes).sum() - inMemory;
    long partitions = IntStream.range(0, rdd.partitionCount()).filter(rdd::isCached).count();
    return Optional.of(
        "    CachedPartitions: %s; MemorySize: %s; DiskSize: %s"
            .formatted(partitions, Text.bytes(inMemory), Text.bytes(onDisk)));
  }
}
