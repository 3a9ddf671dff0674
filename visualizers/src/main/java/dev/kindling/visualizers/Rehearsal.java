package dev.kindling.visualizers;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.KeyStats;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.Outcome;
import dev.kindling.profile.event.Purpose;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.ProfileFold;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A small invented job. It is drawn and never shown, to load what real pictures need. */
public final class Rehearsal {
  private static final int PARTITIONS = 4;

  private Rehearsal() {}

  /** All of its events, in order. */
  public static List<Event> events() {
    var site = new CallSite("rehearsal", "rehearsal", 1);
    var source = new Operator(0, "parallelize", site, PARTITIONS, List.of(), false);
    var mapped = new Operator(1, "mapToPair", site, PARTITIONS, List.of(0), false);
    var reduced = new Operator(2, "reduceByKey", site, PARTITIONS, List.of(), false);
    var shuffle = new ShuffleInput(0, 2, ShuffleInput.Kind.HASH);
    List<StagePlan> stages =
        List.of(
            new StagePlan(0, PARTITIONS, List.of(source, mapped), List.of()),
            new StagePlan(1, PARTITIONS, List.of(reduced), List.of(shuffle)));
    List<Event> events = new ArrayList<>();
    events.add(new Event.JobStarted(0, 1, "count", site, stages));
    stages.forEach(stage -> run(stage, events));
    events.add(new Event.JobEnded(0, 3, Outcome.SUCCEEDED, null));
    return events;
  }

  /** The job once it has ended. */
  static Job job() {
    var fold = new ProfileFold();
    events().forEach(fold);
    return fold.snapshot().jobs().getFirst();
  }

  private static void run(StagePlan stage, List<Event> events) {
    var volume = new Volume(1, 1, false);
    var metrics = new TaskMetrics(volume, volume, volume, 0);
    List<Long> records = Collections.nCopies(stage.operators().size(), 1L);
    events.add(new Event.StageStarted(stage.id(), 1, PARTITIONS));
    for (int partition = 0; partition < PARTITIONS; partition++) {
      var slot = new Slot("0", partition);
      var task = new Task(partition, slot, 1, 2, Outcome.SUCCEEDED, metrics);
      events.add(new Event.TaskStarted(stage.id(), partition, slot, 1, Purpose.FIRST));
      events.add(new Event.TaskEnded(stage.id(), task, records, List.of(), List.of()));
    }
    var keys = new KeyStats(PARTITIONS, false, List.of(new KeyStats.HeavyKey("key", 1, 0, false)));
    events.add(new Event.StageEnded(stage.id(), 2, Outcome.SUCCEEDED, keys, null));
  }
}
