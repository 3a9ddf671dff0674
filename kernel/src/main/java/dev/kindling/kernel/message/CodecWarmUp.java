package dev.kindling.kernel.message;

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
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Takes made-up events through the codec once a process has started. A cold codec needs longer for
 * a job of 2,000 tasks than a picture may take to appear.
 */
public final class CodecWarmUp {
  /** Start-up has the cores until then. */
  private static final Duration DELAY = Duration.ofSeconds(1);

  private static final int TASKS = 500;
  private static final int ROUNDS = 8;

  private CodecWarmUp() {}

  /** Returns at once. Cancel it when a cell comes first, which has better use for the cores. */
  public static Future<?> schedule() {
    var later =
        CompletableFuture.delayedExecutor(
            DELAY.toMillis(), TimeUnit.MILLISECONDS, Thread::startVirtualThread);
    return CompletableFuture.runAsync(CodecWarmUp::run, later);
  }

  private static void run() {
    var message = new Message("", "", new Content.EngineEvents(events(), false));
    try {
      for (int round = 0; round < ROUNDS; round++) {
        MessageCodec.decode(
            new ByteArrayInputStream(MessageCodec.encode(message)), _ -> {}, _ -> {});
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Event> events() {
    var operator = new Operator(0, "", new CallSite("", "", 1), TASKS, List.of(0), false);
    var stage =
        new StagePlan(
            0, TASKS, List.of(operator), List.of(new ShuffleInput(0, 0, ShuffleInput.Kind.HASH)));
    var slot = new Slot("0", 0);
    long now = TimeUnit.MILLISECONDS.toMicros(System.currentTimeMillis());
    List<Event> events =
        new ArrayList<>(
            List.of(
                new Event.JobStarted(0, now, "", null, List.of(stage)),
                new Event.StageStarted(0, now, TASKS)));
    for (int partition = 0; partition < TASKS; partition++) {
      var task = new Task(partition, slot, now, now, Outcome.SUCCEEDED, TaskMetrics.NONE);
      events.add(new Event.TaskStarted(0, partition, slot, now, Purpose.FIRST));
      events.add(new Event.TaskEnded(0, task, List.of(1L), List.of(), List.of()));
    }
    var keys = new KeyStats(1, false, List.of(new KeyStats.HeavyKey("", 1, 0, false)));
    events.add(new Event.StageEnded(0, now, Outcome.SUCCEEDED, keys, null));
    events.add(new Event.JobEnded(0, now, Outcome.SUCCEEDED, null));
    return events;
  }
}
