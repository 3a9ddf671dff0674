package dev.kindling.spark.storage;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How an RDD is cached. The embedded engine takes the levels that keep one copy, in memory only.
 */
@SuppressWarnings("checkstyle:MethodName")
public class StorageLevel implements Serializable {
  private static final long serialVersionUID = 1;

  private final boolean useDisk;
  private final boolean useMemory;
  private final boolean deserialized;
  private final int replication;

  private StorageLevel(boolean useDisk, boolean useMemory, boolean deserialized, int replication) {
    this.useDisk = useDisk;
    this.useMemory = useMemory;
    this.deserialized = deserialized;
    this.replication = replication;
  }

  public static StorageLevel NONE() {
    return new StorageLevel(false, false, false, 1);
  }

  public static StorageLevel MEMORY_ONLY() {
    return new StorageLevel(false, true, true, 1);
  }

  public static StorageLevel MEMORY_ONLY_2() {
    return new StorageLevel(false, true, true, 2);
  }

  public static StorageLevel MEMORY_ONLY_SER() {
    return new StorageLevel(false, true, false, 1);
  }

  public static StorageLevel MEMORY_ONLY_SER_2() {
    return new StorageLevel(false, true, false, 2);
  }

  public static StorageLevel MEMORY_AND_DISK() {
    return new StorageLevel(true, true, true, 1);
  }

  public static StorageLevel MEMORY_AND_DISK_2() {
    return new StorageLevel(true, true, true, 2);
  }

  public static StorageLevel MEMORY_AND_DISK_SER() {
    return new StorageLevel(true, true, false, 1);
  }

  public static StorageLevel MEMORY_AND_DISK_SER_2() {
    return new StorageLevel(true, true, false, 2);
  }

  public static StorageLevel DISK_ONLY() {
    return new StorageLevel(true, false, false, 1);
  }

  public static StorageLevel DISK_ONLY_2() {
    return new StorageLevel(true, false, false, 2);
  }

  public static StorageLevel DISK_ONLY_3() {
    return new StorageLevel(true, false, false, 3);
  }

  public boolean useDisk() {
    return useDisk;
  }

  public boolean useMemory() {
    return useMemory;
  }

  public boolean deserialized() {
    return deserialized;
  }

  public int replication() {
    return replication;
  }

  public String description() {
    return (useDisk ? "Disk " : "")
        + (useMemory ? "Memory " : "")
        + (deserialized ? "Deserialized " : "Serialized ")
        + replication
        + "x Replicated";
  }

  @Override
  public StorageLevel clone() {
    return new StorageLevel(useDisk, useMemory, deserialized, replication);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StorageLevel that && description().equals(that.description());
  }

  @Override
  public int hashCode() {
    return description().hashCode();
  }

  @Override
  public String toString() {
    return "StorageLevel("
        + (useDisk ? "disk, " : "")
        + (useMemory ? "memory, " : "")
        + (deserialized ? "deserialized, " : "")
        + replication
        + " replicas)";
  }
}
