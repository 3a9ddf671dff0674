package dev.kindling.api.engine;

import dev.kindling.profile.event.StagePlan;
import dev.kindling.profile.trail.Trail;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.IntFunction;

/** A running engine. Cells reach it through Spark's API; the kernel reaches it through this. */
public interface Engine extends AutoCloseable {
  /**
   * Starts the context that {@code sc} stands for, unless one is running. The result tells that
   * context from all earlier ones; a failure is an {@link EngineException}.
   */
  Future<?> connect();

  /** Whether {@link #connect} has nothing to do. */
  boolean isConnected();

  /** Ends the running context, whoever started it. */
  void disconnect();

  /**
   * Makes way for a context that the user's code is about to start.
   *
   * @throws EngineException if it is plain that none could start
   */
  void makeWayForOwnContext();

  /**
   * Takes up the system properties with these names, which have just been set.
   *
   * @return whether that cost the running context, and so the RDDs made with it
   */
  boolean reconfigure(Set<String> properties);

  /**
   * Names all the jars that executors in other JVMs need. A running context keeps those that it
   * has.
   */
  void useJars(List<Path> jars);

  /** Returns once the host has had the events of all that has happened. */
  void awaitEvents();

  /** The cluster's present shape, if {@link #reshape} can change it. */
  Optional<ClusterShape> shape();

  /** Replaces the executors. RDDs stay usable: what was cached or shuffled is computed again. */
  void reshape(ClusterShape shape);

  /** What kills, slows and adds executors, if this engine can. */
  Optional<ClusterControl> control();

  /** Notes what is cached now. */
  Baseline baseline();

  /** Fails every running job at once, and ends its tasks. */
  void cancelJobs();

  /** Whether a thread of this JVM runs tasks that only the kernel can halt. */
  boolean needsHalting(Thread thread);

  /**
   * What tells which stage a thread works on.
   *
   * @throws EngineException if tasks run in other JVMs
   */
  TaskThreads taskThreads();

  /** Whether the calling thread is running a task. Called often, so it must be cheap. */
  boolean inTask();

  /**
   * If the value is an RDD, the stages that an action on it would have, parents first and numbered
   * from 0. Runs no job.
   */
  Optional<List<StagePlan>> plan(Object value);

  /** What is known of the value, if it is an RDD. */
  Optional<RddFacts> facts(Object value);

  /** The id that events give an RDD of the running context, once a job's events have arrived. */
  int operatorId(int rddId);

  /** The value, if it is a DataFrame or a Dataset. */
  Optional<Frame> frame(Object value);

  /** Gives one statement to the active session, as {@code spark.sql} does. */
  Frame sql(String statement);

  /** What follows the records of an RDD. It holds on to the RDD only if that is small. */
  default Follower follower(Object rdd) {
    return Follower.refusing(
        "Only the embedded engine can follow a record, and this is Spark. Try %engine embedded.");
  }

  /** If the value is a short list that an action took from small data, follows its nth record. */
  default Optional<IntFunction<Trail>> resultFollower(Object value) {
    return Optional.empty();
  }

  /** Runs a small job of its own, with no events, so that the user's first one is quick. */
  void warmUp();

  @Override
  void close();
}
