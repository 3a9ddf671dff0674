package dev.kindling.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.rdd.Graphs;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.profile.event.StagePlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;

/** All the stages behind an RDD, numbered parents first. */
final class StageGraph {
  private final Map<Shuffle<?>, Stage> writers = new LinkedHashMap<>();
  private final Map<Stage, Integer> ids = new LinkedHashMap<>();
  private final Stage result;

  /** Takes its stage ids from the counter, all in one run. */
  StageGraph(Rdd<?> rdd, AtomicInteger nextStageId) {
    this(new Stage(rdd, null), nextStageId);
  }

  /** The stages up to the one that writes the shuffle. */
  StageGraph(Shuffle<?> shuffle, AtomicInteger nextStageId) {
    this(new Stage(shuffle.parent(), shuffle), nextStageId);
    writers.put(shuffle, result);
  }

  private StageGraph(Stage result, AtomicInteger nextStageId) {
    this.result = result;
    List<Stage> stages = Graphs.parentsFirst(result, stage -> writersOf(stage.inputs()));
    int firstId = nextStageId.getAndAdd(stages.size());
    for (Stage stage : stages) {
      ids.put(stage, firstId + ids.size());
    }
  }

  /**
   * The plan of an action on the RDD. It settles no partitions, so input files may still change.
   */
  static List<StagePlan> preview(Rdd<?> root) {
    Map<Rdd<?>, Integer> counts = new HashMap<>();
    ToIntFunction<Rdd<?>> countOf = rdd -> requireNonNull(counts.get(rdd));
    for (Rdd<?> rdd : Graphs.<Rdd<?>>parentsFirst(root, Rdd::parents)) {
      counts.put(rdd, rdd.isSettled() ? rdd.partitionCount() : rdd.previewPartitions(countOf));
    }
    return new StageGraph(root, new AtomicInteger()).plans(countOf);
  }

  Stage result() {
    return result;
  }

  int idOf(Stage stage) {
    return requireNonNull(ids.get(stage));
  }

  List<StagePlan> plans(ToIntFunction<Rdd<?>> partitions) {
    List<StagePlan> plans = new ArrayList<>();
    ids.forEach(
        (stage, id) -> plans.add(stage.plan(id, shuffle -> idOf(writerOf(shuffle)), partitions)));
    return List.copyOf(plans);
  }

  /** The stages that have to run before this one can. */
  List<Stage> missingParents(Stage stage) {
    return writersOf(stage.missingInputs());
  }

  void forEachWriter(BiConsumer<Shuffle<?>, Stage> action) {
    writers.forEach(action);
  }

  private List<Stage> writersOf(List<Shuffle<?>> shuffles) {
    List<Stage> stages = new ArrayList<>();
    for (Shuffle<?> shuffle : shuffles) {
      stages.add(writerOf(shuffle));
    }
    return stages;
  }

  private Stage writerOf(Shuffle<?> shuffle) {
    return writers.computeIfAbsent(shuffle, _ -> new Stage(shuffle.parent(), shuffle));
  }
}
