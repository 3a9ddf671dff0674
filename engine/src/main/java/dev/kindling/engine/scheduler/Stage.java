package dev.kindling.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Graphs;
import dev.kindling.engine.rdd.Piece;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.storage.Executor;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.StagePlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** RDDs that one task computes together: all that the last one reaches without a shuffle. */
final class Stage {
  private final @Nullable Shuffle<?> output;
  private final List<Rdd<?>> rdds;
  private final boolean readsCache;
  private final List<Shuffle<?>> inputs = new ArrayList<>();

  /** The last RDD of each API call, which stands for the call. */
  private final Map<Call, Rdd<?>> lastOfCall = new LinkedHashMap<>();

  private final Map<Rdd<?>, Integer> operatorPlaces = new HashMap<>();

  /** A stage that ends in a shuffle, or without one in the job's action. */
  Stage(Rdd<?> last, @Nullable Shuffle<?> output) {
    this.output = output;
    rdds = Graphs.<Rdd<?>>parentsFirst(last, Stage::narrowParents);
    readsCache = rdds.stream().anyMatch(rdd -> rdd.persistence().keeps());
    for (Rdd<?> rdd : rdds) {
      lastOfCall.remove(rdd.call());
      lastOfCall.put(rdd.call(), rdd);
      inputs.addAll(shufflesInto(rdd));
    }
    for (Rdd<?> rdd : lastOfCall.values()) {
      operatorPlaces.put(rdd, operatorPlaces.size());
    }
  }

  Rdd<?> last() {
    return rdds.getLast();
  }

  @Nullable Shuffle<?> output() {
    return output;
  }

  List<Shuffle<?>> inputs() {
    return inputs;
  }

  int operatorCount() {
    return operatorPlaces.size();
  }

  /** The place in the plan of the operator that gives this RDD, or null for one inside a call. */
  @Nullable Integer operatorPlace(Rdd<?> rdd) {
    return operatorPlaces.get(rdd);
  }

  List<Object> shipped() {
    List<Object> shipped = new ArrayList<>();
    for (Rdd<?> rdd : rdds) {
      shipped.addAll(rdd.shipped());
    }
    return shipped;
  }

  /** The shuffles that must run first: those that lack output and are not behind a full cache. */
  List<Shuffle<?>> missingInputs() {
    List<Shuffle<?>> missing = new ArrayList<>();
    if (!inputs.isEmpty()) {
      for (Rdd<?> rdd :
          Graphs.<Rdd<?>>parentsFirst(
              last(), rdd -> rdd.isAllCached() ? List.of() : narrowParents(rdd))) {
        missing.addAll(rdd.isAllCached() ? List.of() : shufflesInto(rdd));
      }
      missing.removeIf(shuffle -> shuffle.missing().length == 0);
    }
    return missing;
  }

  /** The executors that have the nearest cached input of a partition. */
  List<Executor> preferredExecutors(int partition) {
    if (!readsCache) {
      return List.of();
    }
    return new Piece(last(), partition)
        .nearest(piece -> piece.rdd().isCached(piece.partition()))
        .map(piece -> last().call().driver().cache().holdersOf(piece.blockId()))
        .orElse(List.of());
  }

  StagePlan plan(int id, ToIntFunction<Shuffle<?>> stageIds, ToIntFunction<Rdd<?>> partitions) {
    Map<Call, Set<Integer>> parentIds = new HashMap<>();
    List<ShuffleInput> shuffles = new ArrayList<>();
    for (Rdd<?> rdd : rdds) {
      Set<Integer> parents = parentIds.computeIfAbsent(rdd.call(), _ -> new LinkedHashSet<>());
      for (Dependency dependency : rdd.inputs()) {
        if (dependency instanceof Shuffle<?> shuffle) {
          shuffles.add(
              new ShuffleInput(
                  stageIds.applyAsInt(shuffle), operatorId(rdd), shuffle.mapSide().kind()));
        } else if (!dependency.parent().call().equals(rdd.call())) {
          parents.add(operatorId(dependency.parent()));
        }
      }
    }
    List<Operator> operators = new ArrayList<>();
    for (Rdd<?> rdd : lastOfCall.values()) {
      operators.add(
          new Operator(
              rdd.id(),
              rdd.call().name(),
              rdd.call().site(),
              partitions.applyAsInt(rdd),
              List.copyOf(requireNonNull(parentIds.get(rdd.call()))),
              rdd.persistence().keeps()));
    }
    return new StagePlan(
        id, partitions.applyAsInt(last()), List.copyOf(operators), List.copyOf(shuffles));
  }

  private int operatorId(Rdd<?> rdd) {
    return requireNonNull(lastOfCall.get(rdd.call())).id();
  }

  private static List<Rdd<?>> narrowParents(Rdd<?> rdd) {
    List<Rdd<?>> parents = new ArrayList<>();
    for (Dependency dependency : rdd.inputs()) {
      if (dependency instanceof Dependency.Narrow) {
        parents.add(dependency.parent());
      }
    }
    return parents;
  }

  private static List<Shuffle<?>> shufflesInto(Rdd<?> rdd) {
    List<Shuffle<?>> shuffles = new ArrayList<>();
    for (Dependency dependency : rdd.inputs()) {
      if (dependency instanceof Shuffle<?> shuffle) {
        shuffles.add(shuffle);
      }
    }
    return shuffles;
  }
}
