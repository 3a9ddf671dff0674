package dev.kindling.engine.serial;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * The large objects that a measurement has met, so that one which is shared counts once. They are
 * known by identity hash, which keeps none of them alive.
 */
final class LargeObjects {
  private static final int LEAST_BYTES = 256;
  private static final int MAX_REMEMBERED = 4096;

  /** Those of earlier measurements, which have been paid for. */
  private final Set<Integer> old = new HashSet<>();

  private final Map<Integer, Long> fresh = new HashMap<>();
  private final Set<Integer> repeated = new HashSet<>();
  private boolean metOldOne;

  /** Whether the latest measurement met an object of an earlier one. */
  boolean metOldOne() {
    return metOldOne;
  }

  /**
   * Runs a measurement. A sample stands for many values, but an object that it met twice does not:
   * then it is run again without that, which is added once.
   */
  long measure(LongSupplier sample) {
    metOldOne = false;
    long bytes = sample.getAsLong();
    if (!repeated.isEmpty()) {
      fresh.keySet().retainAll(repeated);
      long shared = fresh.values().stream().mapToLong(Long::longValue).sum();
      bytes = shared + sample.getAsLong();
      repeated.clear();
    }
    if (!fresh.isEmpty()) {
      if (old.size() > MAX_REMEMBERED) {
        old.clear();
      }
      old.addAll(fresh.keySet());
      fresh.clear();
    }
    return bytes;
  }

  boolean isCounted(Object value) {
    if (old.isEmpty() && fresh.isEmpty()) {
      return false;
    }
    Integer identity = System.identityHashCode(value);
    boolean isOld = old.contains(identity);
    metOldOne |= isOld;
    if (fresh.containsKey(identity)) {
      repeated.add(identity);
      return true;
    }
    return isOld;
  }

  void note(Object value, long bytes) {
    if (bytes >= LEAST_BYTES) {
      fresh.put(System.identityHashCode(value), bytes);
    }
  }
}
