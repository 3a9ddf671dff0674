package dev.kindling.engine.sql.operator;

import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Vector;

/** Numbers the distinct values of a column from 0, as they first appear. Null is one of them. */
abstract sealed class ValueIndex permits LongIndex, ObjectIndex {
  static final int ABSENT = -1;

  /** The slots of so many rows are read before any is used, so that their cache misses overlap. */
  static final int STRIDE = 512;

  static final long SPREAD = 0x9E3779B97F4A7C15L;

  private int size;
  private int nullId = ABSENT;

  static ValueIndex of(SqlType type) {
    return type.storage() == SqlType.Storage.OBJECTS ? new ObjectIndex() : new LongIndex();
  }

  /** Each row's number. Without {@code insert} it changes nothing, and threads may share it. */
  abstract int[] idsOf(Vector values, boolean insert);

  abstract long bytes();

  final int size() {
    return size;
  }

  final int nextId() {
    return size++;
  }

  final int nullId(boolean insert) {
    if (nullId == ABSENT && insert) {
      nullId = nextId();
    }
    return nullId;
  }
}
