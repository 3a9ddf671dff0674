package dev.kindling.engine.scheduler;

import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One stage while it runs. The core pool's lock guards what its tasks tell it. */
final class StageRun {
  private final int id;
  private final Stage stage;
  private final StageWork work;
  private final Services services;
  private final Consumer<JobRun.Signal> job;
  private final Shipment shipment;
  private final Map<Integer, List<Runnable>> driverUpdates = new TreeMap<>();
  private int tasksLeft;
  private boolean failed;

  StageRun(int id, Stage stage, StageWork work, Services services, Consumer<JobRun.Signal> job) {
    this.id = id;
    this.stage = stage;
    this.work = work;
    this.services = services;
    this.job = job;
    List<Object> shipped = stage.shipped();
    shipped.add(work.shipped());
    try {
      shipment = new Shipment(shipped);
    } catch (IOException e) {
      throw services.failures().notSerializable(e);
    }
  }

  int id() {
    return id;
  }

  Stage stage() {
    return stage;
  }

  StageWork work() {
    return work;
  }

  Shipment shipment() {
    return shipment;
  }

  void start() {
    List<TaskRun> tasks = new ArrayList<>();
    for (int partition : work.partitions()) {
      tasks.add(new TaskRun(this, tasks.size(), partition, services));
    }
    tasksLeft = tasks.size();
    services.machines().cache().stageStarts();
    services.host().report(new Event.StageStarted(id, Clock.now(), tasks.size()));
    if (tasks.isEmpty()) {
      job.accept(new JobRun.Signal.StageDone(this));
    }
    services.machines().cores().submit(tasks);
  }

  void taskSucceeded(int partition, List<Runnable> updates) {
    if (!updates.isEmpty()) {
      driverUpdates.put(partition, updates);
    }
    if (--tasksLeft == 0) {
      job.accept(new JobRun.Signal.StageDone(this));
    }
  }

  void taskFailed(int partition, Throwable cause) {
    job.accept(new JobRun.Signal.TaskFailed(this, partition, cause));
  }

  /** Notes that this stage is why its job fails. */
  void markFailed() {
    failed = true;
  }

  /** Ends it early, once its tasks have been taken off the cores. */
  void abort() {
    end(failed ? Outcome.FAILED : Outcome.CANCELLED);
  }

  void end(Outcome outcome) {
    services
        .host()
        .report(
            new Event.StageEnded(
                id, Clock.now(), outcome, outcome == Outcome.SUCCEEDED ? work.keys() : null, null));
  }

  /** Merges the accumulators of the tasks that succeeded, in the order of their partitions. */
  void updateDriver() {
    for (List<Runnable> updates : driverUpdates.values()) {
      updates.forEach(Runnable::run);
    }
  }
}
