package dev.kindling.spark;

import java.io.Serializable;

/** An executor at one moment. Sizes are in bytes. */
public interface SparkExecutorInfo extends Serializable {
  String host();

  int port();

  long cacheSize();

  int numRunningTasks();

  long usedOnHeapStorageMemory();

  long usedOffHeapStorageMemory();

  long totalOnHeapStorageMemory();

  long totalOffHeapStorageMemory();
}
