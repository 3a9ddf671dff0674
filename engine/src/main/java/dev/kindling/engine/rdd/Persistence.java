package dev.kindling.engine.rdd;

/** Whether and how an RDD's partitions are kept once they are computed. */
public enum Persistence {
  NONE("Serialized 1x Replicated"),
  OBJECTS("Memory Deserialized 1x Replicated"),
  BYTES("Memory Serialized 1x Replicated");

  private final String description;

  Persistence(String description) {
    this.description = description;
  }

  /** In Spark's words. */
  public String description() {
    return description;
  }
}
