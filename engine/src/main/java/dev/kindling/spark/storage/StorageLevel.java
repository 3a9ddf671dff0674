package dev.kindling.spark.storage;

import dev.kindling.engine.storage.Persistence;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** How an RDD is cached: as objects or bytes, in memory or on disk, and on how many executors. */
@SuppressWarnings("checkstyle:MethodName")
public class StorageLevel implements Serializable {
  private static final long serialVersionUID = 1;

  private static final int MAX_REPLICAS = 39;

  private final Persistence persistence;

  private StorageLevel(Persistence persistence) {
    this.persistence = persistence;
  }

  /** The level of the engine's. Not part of Spark's API. */
  public static StorageLevel of(Persistence persistence) {
    return new StorageLevel(persistence);
  }

  public static StorageLevel apply(
      boolean useDisk, boolean useMemory, boolean deserialized, int replication) {
    return apply(useDisk, useMemory, false, deserialized, replication);
  }

  public static StorageLevel apply(
      boolean useDisk,
      boolean useMemory,
      boolean useOffHeap,
      boolean deserialized,
      int replication) {
    if (replication > MAX_REPLICAS) {
      throw new IllegalArgumentException(
          "A level has at most " + MAX_REPLICAS + " replicas, not " + replication);
    }
    return of(new Persistence(useDisk, useMemory, useOffHeap, deserialized, replication));
  }

  /** The level with this name, such as "MEMORY_AND_DISK". */
  public static StorageLevel fromString(String name) {
    try {
      return (StorageLevel)
          StorageLevel.class.getMethod(name.matches("[A-Z_0-9]+") ? name : "").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Invalid StorageLevel: " + name, e);
    }
  }

  public static StorageLevel NONE() {
    return apply(false, false, false, 1);
  }

  public static StorageLevel MEMORY_ONLY() {
    return apply(false, true, true, 1);
  }

  public static StorageLevel MEMORY_ONLY_2() {
    return apply(false, true, true, 2);
  }

  public static StorageLevel MEMORY_ONLY_SER() {
    return apply(false, true, false, 1);
  }

  public static StorageLevel MEMORY_ONLY_SER_2() {
    return apply(false, true, false, 2);
  }

  public static StorageLevel MEMORY_AND_DISK() {
    return apply(true, true, true, 1);
  }

  public static StorageLevel MEMORY_AND_DISK_2() {
    return apply(true, true, true, 2);
  }

  public static StorageLevel MEMORY_AND_DISK_SER() {
    return apply(true, true, false, 1);
  }

  public static StorageLevel MEMORY_AND_DISK_SER_2() {
    return apply(true, true, false, 2);
  }

  public static StorageLevel DISK_ONLY() {
    return apply(true, false, false, 1);
  }

  public static StorageLevel DISK_ONLY_2() {
    return apply(true, false, false, 2);
  }

  public static StorageLevel DISK_ONLY_3() {
    return apply(true, false, false, 3);
  }

  /** Kept as MEMORY_AND_DISK_SER is: the embedded engine has no memory off the heap. */
  public static StorageLevel OFF_HEAP() {
    return apply(true, true, true, false, 1);
  }

  public boolean useDisk() {
    return persistence.disk();
  }

  public boolean useMemory() {
    return persistence.memory();
  }

  public boolean useOffHeap() {
    return persistence.offHeap();
  }

  public boolean deserialized() {
    return persistence.objects();
  }

  public int replication() {
    return persistence.replicas();
  }

  public boolean isValid() {
    return persistence.keeps();
  }

  public String description() {
    return persistence.description();
  }

  /** The engine's form of it. Not part of Spark's API. */
  public Persistence persistence() {
    return persistence;
  }

  @Override
  public StorageLevel clone() {
    return of(persistence);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StorageLevel that && persistence.equals(that.persistence);
  }

  @Override
  public int hashCode() {
    return persistence.hashCode();
  }

  @Override
  public String toString() {
    return "StorageLevel("
        + (useDisk() ? "disk, " : "")
        + (useMemory() ? "memory, " : "")
        + (useOffHeap() ? "offheap, " : "")
        + (deserialized() ? "deserialized, " : "")
        + replication()
        + " replicas)";
  }
}
