package dev.kindling.engine.storage;

import java.io.Serializable;

/**
 * Whether and how an RDD's partitions are kept once they are computed.
 *
 * @param offHeap only a name here: such bytes are on the heap too
 * @param objects whether they are objects in memory, and not bytes
 * @param replicas on how many executors
 */
public record Persistence(
    boolean disk, boolean memory, boolean offHeap, boolean objects, int replicas)
    implements Serializable {
  public static final Persistence NONE = new Persistence(false, false, false, false, 1);

  public boolean keeps() {
    return (disk || memory) && replicas > 0;
  }

  /** In Spark's words. */
  public String description() {
    String inMemory = offHeap ? "Memory (off heap) " : "Memory ";
    return (disk ? "Disk " : "")
        + (memory ? inMemory : "")
        + (objects ? "Deserialized " : "Serialized ")
        + replicas
        + "x Replicated";
  }
}
