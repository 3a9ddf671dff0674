package dev.kindling.engine.trace;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.rdd.ShuffleWriter;
import dev.kindling.engine.storage.BlockId;
import dev.kindling.engine.storage.TaskMemory;
import dev.kindling.engine.trace.Traced.Sources;
import dev.kindling.engine.trace.TracingTask.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Computes partitions again on the calling thread, each once, and notes every record's sources. */
final class Recomputation implements AutoCloseable {
  /** A function that was made to fail at first gets the retries that a job would give it. */
  private static final int ATTEMPTS = 4;

  private final Thread thread = Thread.currentThread();
  private final TaskMemory memory;
  private final Map<BlockId, List<Traced>> partitions = new HashMap<>();
  private final Map<Shuffle<?>, List<List<Traced>>> shuffles = new HashMap<>();
  private final Map<Rdd<?>, Integer> sizes = new HashMap<>();
  private int records;

  /** What a stand-in task does. */
  private interface Work {
    List<Traced> runIn(TracingTask task) throws Exception;
  }

  Recomputation(TaskMemory memory) {
    this.memory = memory;
  }

  TaskMemory memory() {
    return memory;
  }

  boolean isStopped() {
    return thread.isInterrupted();
  }

  /** A partition of the last RDD of a stage. */
  List<Traced> partition(Rdd<?> rdd, int partition) {
    return partition(rdd, partition, new Place(partition, rdd.partitionCount()));
  }

  List<Traced> partition(Rdd<?> rdd, int partition, Place place) {
    var id = new BlockId(rdd.id(), partition);
    List<Traced> known = partitions.get(id);
    if (known == null) {
      Derivation derivation = rdd.saved() == null ? rdd.derivation() : Derivation.STREAMED;
      known = attempt(rdd, place, derivation, task -> compute(rdd, partition, task));
      partitions.put(id, known);
      sizes.merge(rdd, known.size(), Integer::sum);
    }
    return known;
  }

  /** What a shuffle brings to one partition of the RDD that reads it. */
  List<Traced> arrivals(Shuffle<?> shuffle, Rdd<?> reader, int partition) {
    List<List<Traced>> byReducer = shuffles.get(shuffle);
    if (byReducer == null) {
      byReducer =
          Stream.<List<Traced>>generate(ArrayList::new).limit(reader.partitionCount()).toList();
      Derivation derivation = shuffle.mapSide().combines() ? Derivation.KEYED : Derivation.STREAMED;
      int mappers = shuffle.parent().partitionCount();
      for (int mapper = 0; mapper < mappers; mapper++) {
        Place place = new Place(mapper, mappers);
        for (Traced sent :
            attempt(reader, place, derivation, task -> write(shuffle, reader, task))) {
          byReducer.get(sent.partition).add(sent);
        }
      }
      shuffles.put(shuffle, byReducer);
    }
    return byReducer.get(partition);
  }

  @Override
  public void close() {
    memory.close();
  }

  private List<Traced> compute(Rdd<?> rdd, int partition, TracingTask task) throws Exception {
    Iterator<?> given =
        rdd.saved() == null ? rdd.compute(partition, task) : saved(rdd, partition, task);
    int before = sizes.getOrDefault(rdd, 0);
    List<Traced> traced = new ArrayList<>();
    while (given.hasNext()) {
      Object record = given.next();
      Sources sources = task.intake().sourcesOf(record);
      traced.add(new Traced(rdd, partition, traced.size(), task.intake().restore(record), sources));
      Smallness.require(rdd, before + traced.size(), ++records);
    }
    return traced;
  }

  /** A local checkpoint is only in the cache. */
  private static Iterator<?> saved(Rdd<?> rdd, int partition, TracingTask task) throws Exception {
    List<?> cached =
        rdd.call()
            .driver()
            .cache()
            .firstOf(new BlockId(rdd.id(), partition), Smallness.MAX_RECORDS + 1);
    return cached != null
        ? cached.iterator()
        : requireNonNull(rdd.saved()).compute(partition, task);
  }

  private <T> List<Traced> write(Shuffle<T> shuffle, Rdd<?> reader, TracingTask task)
      throws Exception {
    List<Traced> sent = new ArrayList<>();
    var writer =
        new ShuffleWriter<T>(reader.partitionCount(), memory, new SampledTimer()) {
          @Override
          public void add(int reducer, T record) {
            sent.add(
                new Traced(reader, reducer, sent.size(), record, task.intake().sourcesOf(record)));
          }
        };
    task.own(shuffle.mapSide())
        .write(task.read(shuffle.parent(), task.partition()), task.partition(), writer);
    return sent;
  }

  private List<Traced> attempt(Rdd<?> rdd, Place place, Derivation derivation, Work work) {
    for (int attempt = 0; ; attempt++) {
      var task = new TracingTask(this, rdd, place, attempt, new Intake(derivation));
      try {
        return task.run(() -> work.runIn(task));
      } catch (CannotFollowException e) {
        throw e;
      } catch (Exception e) {
        if (attempt + 1 == ATTEMPTS || isStopped() || e instanceof InterruptedException) {
          throw new CannotFollowException("Computing " + rdd.call() + " again failed: " + e, e);
        }
      }
    }
  }
}
