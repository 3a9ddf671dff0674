package dev.kindling.engine.sql.physical.adaptive;

import dev.kindling.engine.data.Text;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.physical.QueryStage;
import dev.kindling.engine.sql.physical.ShuffleReadExec;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.storage.ShuffleRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shuffles whose partitions meet in the same tasks, and so must be merged and split in step. */
final class ReadGroup {
  /** A piece of a split partition is at least this part of the target. */
  private static final int SMALLEST_PIECE = 5;

  private final List<PhysicalPlan> stages;
  private final List<QueryStage.Written> written;

  /** For each stage, the partitions that are split, with their pieces. */
  private final List<Map<Integer, List<ShuffleRange>>> splits = new ArrayList<>();

  ReadGroup(List<PhysicalPlan> stages) {
    this.stages = stages;
    written =
        stages.stream().map(stage -> Objects.requireNonNull(QueryStage.writtenBy(stage))).toList();
    stages.forEach(_ -> splits.add(new HashMap<>()));
  }

  List<QueryStage.Written> written() {
    return written;
  }

  /** Whether all have the same number of partitions. */
  boolean isInStep() {
    return written.stream().map(each -> each.sizes().length).distinct().count() == 1;
  }

  long bytes() {
    return written.stream().mapToLong(QueryStage.Written::bytes).sum();
  }

  /** Splits one stage's partitions above a size, each between map tasks. */
  void split(int stage, long above, long target) {
    QueryStage.Written shuffle = written.get(stage);
    for (int reducer = 0; reducer < shuffle.sizes().length; reducer++) {
      if (shuffle.sizes()[reducer] > above) {
        long[] byMapper = shuffle.shuffle().bytesByMapper(reducer);
        List<Integer> borders =
            new Packing(target, target / SMALLEST_PIECE).borders(byMapper, 0, byMapper.length);
        List<ShuffleRange> pieces = new ArrayList<>();
        for (int i = 1; i < borders.size(); i++) {
          pieces.add(new ShuffleRange(reducer, reducer + 1, borders.get(i - 1), borders.get(i)));
        }
        if (pieces.size() > 1) {
          splits.get(stage).put(reducer, pieces);
        }
      }
    }
  }

  int splitCount() {
    return splits.stream().mapToInt(Map::size).sum();
  }

  /**
   * For each stage whose partitions change, the node that reads it. Without a packing none merge.
   */
  Map<PhysicalPlan, PhysicalPlan> reads(@Nullable Packing packing) {
    int reducers = written.getFirst().sizes().length;
    var sizes = new long[reducers];
    written.forEach(
        shuffle -> Arrays.setAll(sizes, reducer -> sizes[reducer] + shuffle.sizes()[reducer]));
    SortedSet<Integer> skewed = new TreeSet<>();
    splits.forEach(ofStage -> skewed.addAll(ofStage.keySet()));
    List<List<ShuffleRange>> tasks = new ArrayList<>();
    int start = 0;
    for (int reducer : skewed) {
      addRuns(tasks, sizes, start, reducer, packing);
      addPieces(tasks, reducer, List.of());
      start = reducer + 1;
    }
    addRuns(tasks, sizes, start, reducers, packing);
    Map<PhysicalPlan, PhysicalPlan> reads = new HashMap<>();
    for (int stage = 0;
        stage < stages.size() && (tasks.size() < reducers || !skewed.isEmpty());
        stage++) {
      int place = stage;
      reads.put(
          stages.get(stage), read(stage, tasks.stream().map(task -> task.get(place)).toList()));
    }
    return reads;
  }

  private void addRuns(
      List<List<ShuffleRange>> tasks, long[] sizes, int from, int to, @Nullable Packing packing) {
    List<Integer> borders =
        packing == null || from == to
            ? IntStream.rangeClosed(from, to).boxed().toList()
            : packing.borders(sizes, from, to);
    for (int i = 1; i < borders.size(); i++) {
      int first = borders.get(i - 1);
      int end = borders.get(i);
      tasks.add(written.stream().map(shuffle -> shuffle.shuffle().range(first, end)).toList());
    }
  }

  /** Each piece of one stage has to meet each of every other. */
  private void addPieces(List<List<ShuffleRange>> tasks, int reducer, List<ShuffleRange> chosen) {
    int stage = chosen.size();
    if (stage == stages.size()) {
      tasks.add(chosen);
      return;
    }
    List<ShuffleRange> whole = List.of(written.get(stage).shuffle().range(reducer, reducer + 1));
    for (ShuffleRange piece : splits.get(stage).getOrDefault(reducer, whole)) {
      addPieces(tasks, reducer, Trees.concat(chosen, List.of(piece)));
    }
  }

  private PhysicalPlan read(int stage, List<ShuffleRange> ranges) {
    Map<Integer, List<ShuffleRange>> split = splits.get(stage);
    boolean merged =
        ranges.stream().anyMatch(range -> range.endReducer() - range.firstReducer() > 1);
    ShuffleReadExec.Kind kind = ShuffleReadExec.Kind.COALESCED;
    String note =
        "Reads "
            + written.get(stage).sizes().length
            + " partitions ("
            + Text.bytes(written.get(stage).bytes())
            + ") as "
            + ranges.size()
            + ".";
    if (splitCount() > 0) {
      kind = merged ? ShuffleReadExec.Kind.COALESCED_AND_SKEWED : ShuffleReadExec.Kind.SKEWED;
      int pieces = split.values().stream().mapToInt(List::size).sum();
      note +=
          split.isEmpty()
              ? " Some are repeated, for each piece of the other side."
              : " Splits "
                  + split.size()
                  + " of them, for being skewed, into "
                  + pieces
                  + " pieces.";
    }
    return PhysicalPlan.of(new ShuffleReadExec(kind, ranges), stages.get(stage)).noting(note);
  }
}
