package dev.kindling.bridge;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.spark.CallSites;
import dev.kindling.profile.spark.SparkEvents;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.spark.Dependency;
import org.apache.spark.ShuffleDependency;
import org.apache.spark.rdd.RDD;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.StageInfo;
import org.apache.spark.storage.RDDInfo;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The stages that an action on an RDD would have. It cuts them as Spark's scheduler does, and puts
 * the job that would announce them through the same mapping as any other.
 */
final class Lineage {
  private final List<StageInfo> stages = new ArrayList<>();
  private final Map<Integer, Integer> stageOfShuffle = new HashMap<>();

  private Lineage() {}

  static List<StagePlan> plan(RDD<?> rdd, CallSites sites) {
    var lineage = new Lineage();
    lineage.addStageEndingIn(rdd);
    List<StagePlan> plans = new ArrayList<>();
    var mapping =
        new SparkEvents(
            sites,
            event -> {
              if (event instanceof Event.JobStarted job) {
                plans.addAll(job.stages());
              }
            });
    mapping.accept(
        EventJson.of(new SparkListenerJobStart(0, 0, seq(lineage.stages), new Properties())));
    return plans;
  }

  private int addStageEndingIn(RDD<?> last) {
    Set<RDD<?>> members = new LinkedHashSet<>(List.of(last));
    List<Object> parents = new ArrayList<>();
    Deque<RDD<?>> unvisited = new ArrayDeque<>(members);
    while (!unvisited.isEmpty()) {
      for (Dependency<?> input : CollectionConverters.asJava(unvisited.pop().dependencies())) {
        if (input instanceof ShuffleDependency<?, ?, ?> shuffle) {
          parents.add(stageOf(shuffle));
        } else if (members.add(input.rdd())) {
          unvisited.add(input.rdd());
        }
      }
    }
    int id = stages.size();
    Seq<RDDInfo> rdds = seq(members.stream().map(RDDInfo::fromRdd).toList());
    stages.add(
        new StageInfo(
            id,
            0,
            "",
            last.getNumPartitions(),
            rdds,
            seq(parents),
            "",
            null,
            seq(List.of()),
            Option.empty(),
            0,
            false,
            0));
    return id;
  }

  private int stageOf(ShuffleDependency<?, ?, ?> shuffle) {
    Integer known = stageOfShuffle.get(shuffle.shuffleId());
    if (known != null) {
      return known;
    }
    int id = addStageEndingIn(shuffle.rdd());
    stageOfShuffle.put(shuffle.shuffleId(), id);
    return id;
  }

  private static <T> Seq<T> seq(List<T> items) {
    return CollectionConverters.asScala(items).toList();
  }
}
