package dev.kindling.engine.serial;

import java.util.ArrayList;
import java.util.List;

/** Copies records on a task's thread, unless they are deeply immutable. Only a copy loads Kryo. */
public final class Copies {
  private Copies() {}

  public static <T> T of(T value) {
    return Immutability.isDeep(value) ? value : RecordCodec.forThisThread().copy(value);
  }

  /** Copies the records as one graph, so that what they shared they still share. */
  public static <T> List<T> ofAll(List<T> records) {
    return Immutability.allAreDeep(records, 0)
        ? records
        : RecordCodec.forThisThread().copy(new ArrayList<>(records));
  }
}
