package dev.kindling.engine.scheduler;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.engine.cores.CoreThread;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Driver;
import dev.kindling.engine.rdd.PartitionAction;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.serial.Immutability;
import dev.kindling.engine.serial.JavaSerialization;
import dev.kindling.engine.storage.BlockCache;
import dev.kindling.profile.event.StagePlan;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A driver and its executors, all in this JVM. Any number of threads may run jobs on it. */
public final class Cluster implements Driver, AutoCloseable {
  private static final int DEFAULT_EXECUTORS = 2;

  private final EngineHost host;
  private final Failures failures;
  private final AtomicInteger nextRddId = new AtomicInteger();
  private final AtomicInteger nextStageId = new AtomicInteger();
  private final AtomicLong nextAttemptId = new AtomicLong();
  private final Set<JobRun> jobs = ConcurrentHashMap.newKeySet();
  private volatile Machines machines;
  private int nextJobId;
  private boolean closed;

  /** Starts with two executors, which together may cache up to half of the heap. */
  public Cluster(EngineHost host, Failures failures) {
    this.host = host;
    this.failures = failures;
    Runtime runtime = Runtime.getRuntime();
    int cores =
        Math.clamp(runtime.availableProcessors() / DEFAULT_EXECUTORS, 2, ClusterShape.MAX_CORES);
    long mebibytes = Math.max(1, (runtime.maxMemory() / 2 / DEFAULT_EXECUTORS) >> 20);
    machines = Machines.start(new ClusterShape(DEFAULT_EXECUTORS, cores, mebibytes << 20), host);
  }

  /** The task that the calling thread is running, if any. */
  public static @Nullable TaskScope currentTask() {
    return CoreThread.currentAttempt() instanceof TaskRun task ? task : null;
  }

  /** The stages that an action on the RDD would have, numbered from 0. Runs no job. */
  public static List<StagePlan> plan(Rdd<?> rdd) {
    return StageGraph.preview(rdd);
  }

  /** Notes that the user has called the API method of this name. */
  public Call call(String name) {
    return new Call(this, name, host.callSite().orElse(null));
  }

  public ClusterShape shape() {
    return machines.shape();
  }

  /** Cancels all jobs and replaces the executors, with all that they held. */
  public synchronized void reshape(ClusterShape shape) {
    requireOpen();
    cancelJobs();
    machines.shutDown();
    machines = Machines.start(shape, host);
  }

  public void cancelJobs() {
    jobs.forEach(JobRun::cancel);
  }

  @Override
  public synchronized void close() {
    closed = true;
    cancelJobs();
    machines.shutDown();
  }

  @Override
  public int nextRddId() {
    return nextRddId.getAndIncrement();
  }

  @Override
  public BlockCache cache() {
    return machines.cache();
  }

  @Override
  public <T, R> List<List<R>> run(
      Call action, Rdd<T> rdd, int[] partitions, PartitionAction<T, R> function) {
    checkSerializable(function);
    var results = new ResultWork<>(rdd, partitions, function);
    JobRun job = admit(action, rdd, results);
    try {
      job.run();
    } finally {
      jobs.remove(job);
    }
    return results.results();
  }

  @Override
  public void checkSerializable(Object value) {
    try {
      JavaSerialization.check(value);
    } catch (IOException e) {
      throw failures.notSerializable(e);
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  public <T> T copy(T value) {
    try {
      return Immutability.isDeep(value)
          ? value
          : (T) JavaSerialization.fromBytes(JavaSerialization.toBytes(value), host.cellClasses());
    } catch (IOException | ClassNotFoundException e) {
      throw failures.notSerializable(e);
    }
  }

  private synchronized JobRun admit(Call action, Rdd<?> rdd, StageWork results) {
    requireOpen();
    var services = new Services(host, machines, failures, nextAttemptId);
    var job = new JobRun(nextJobId++, action, new StageGraph(rdd, nextStageId), results, services);
    jobs.add(job);
    return job;
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("The cluster has been shut down");
    }
  }
}
