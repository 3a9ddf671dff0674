package dev.kindling.engine.trace;

import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.serial.Copies;
import java.util.List;

/** A record, and those that it was made from. It equals only itself. */
final class Traced {
  final Rdd<?> rdd;
  final int partition;

  /** Rises through a partition. */
  final int order;

  final Object record;
  final Sources sources;

  /**
   * The records that made one.
   *
   * @param byInput the same, for each of the RDD's inputs, if it gathered them by key
   */
  record Sources(Derivation derivation, List<Traced> all, List<List<Traced>> byInput) {
    static Sources of(Derivation derivation, List<Traced> all) {
      return new Sources(derivation, all, List.of());
    }
  }

  /** Keeps a copy, since a function may change the record or use its object again. */
  Traced(Rdd<?> rdd, int partition, int order, Object record, Sources sources) {
    this.rdd = rdd;
    this.partition = partition;
    this.order = order;
    this.record = copyOf(record);
    this.sources = sources;
  }

  /** What cannot be serialized never leaves its task, and is not copied here either. */
  static Object copyOf(Object record) {
    try {
      return Copies.of(record);
    } catch (Exception _) {
      return record;
    }
  }
}
