package dev.kindling.spark.status;

import dev.kindling.spark.SparkExecutorInfo;

/** An executor of this JVM, which has no port and nothing off the heap. */
record ExecutorStatus(long cacheSize, int numRunningTasks, long totalOnHeapStorageMemory)
    implements SparkExecutorInfo {
  @Override
  public String host() {
    return "localhost";
  }

  @Override
  public int port() {
    return 0;
  }

  @Override
  public long usedOnHeapStorageMemory() {
    return cacheSize;
  }

  @Override
  public long usedOffHeapStorageMemory() {
    return 0;
  }

  @Override
  public long totalOffHeapStorageMemory() {
    return 0;
  }
}
