package dev.kindling.profile.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Events as Spark writes them. */
public final class SparkLines {
  private SparkLines() {}

  /** What Spark 4.3.0 logged for ten jobs of the Java API, with block updates. */
  public static String recorded() {
    try (var log = new GZIPInputStream(SparkLines.class.getResourceAsStream("/logs/rdd-jobs.gz"))) {
      return new String(log.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An event with these fields, in which ' stands for a double quote. */
  public static String event(String name, String fields, Object... values) {
    return ("{'Event':'SparkListener" + name + "'," + fields + "}")
        .replace('\'', '"')
        .formatted(values);
  }

  static String executor(String id, int cores) {
    return event(
        "ExecutorAdded", "'Executor ID':'%s','Executor Info':{'Total Cores':%d}", id, cores);
  }

  /** The start of a job whose stages have two partitions each. */
  public static String job(int id, int... stages) {
    String infos =
        IntStream.of(stages)
            .mapToObj(stage -> stageInfo(stage, 0, 2))
            .collect(Collectors.joining(","));
    return event("JobStart", "'Job ID':%d,'Submission Time':1,'Stage Infos':[%s]", id, infos);
  }

  static String jobEnd(int id) {
    return event(
        "JobEnd", "'Job ID':%d,'Completion Time':99,'Job Result':{'Result':'JobSucceeded'}", id);
  }

  static String stage(String what, int id, int attempt, int tasks) {
    return event("Stage" + what, "'Stage Info':%s", stageInfo(id, attempt, tasks));
  }

  static String taskStart(int stage, int task) {
    return event(
        "TaskStart",
        "'Stage ID':%d,'Task Info':{'Task ID':%d,'Executor ID':'1','Launch Time':1}",
        stage,
        task);
  }

  /** The end of a task that ran from the time of its id for 2 ms, and wrote 10 bytes. */
  static String taskEnd(int stage, int attempt, int task, int partition, String reason) {
    return event(
        "TaskEnd",
        "'Stage ID':%d,'Stage Attempt ID':%d,'Task End Reason':{'Reason':'%s'},'Task Info':{'Task"
            + " ID':%d,'Index':0,'Partition ID':%d,'Executor ID':'1','Launch Time':%d,'Finish"
            + " Time':%d}"
            + (reason.equals("Success")
                ? ",'Task Metrics':{'Shuffle Write Metrics':{'Shuffle Bytes Written':10}}"
                : ""),
        stage,
        attempt,
        reason,
        task,
        partition,
        task,
        task + 2);
  }

  private static String stageInfo(int id, int attempt, int tasks) {
    return ("{'Stage ID':%d,'Stage Attempt ID':%d,'Stage Name':'count at Job.java:3','Number of"
            + " Tasks':%d,'Submission Time':1,'RDD Info':[{'RDD ID':%d,'Storage"
            + " Level':{},'Number of Partitions':2}]}")
        .replace('\'', '"')
        .formatted(id, attempt, tasks, id);
  }
}
