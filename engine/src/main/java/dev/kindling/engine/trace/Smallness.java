package dev.kindling.engine.trace;

import dev.kindling.engine.kinds.CollectionRdd;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.storage.CachedPartition;
import dev.kindling.profile.event.Volume;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The limits of the data in which records can be followed. */
final class Smallness {
  static final int MAX_RECORDS = 10_000;

  static final String IN_BATCHES =
      "A record cannot be followed through a DataFrame, whose rows move in batches.";

  private static final int MAX_RECORDS_IN_ALL = 200_000;
  private static final int MAX_PARTITIONS = 1_000;
  private static final int MAX_RDDS = 300;
  private static final long MAX_KEPT_BYTES = 8 << 20;

  private Smallness() {}

  /** Why a lineage is too large, as far as that shows without computing anything. */
  static Optional<String> objection(Rdd<?> last) {
    Set<Rdd<?>> seen = new HashSet<>(List.of(last));
    Deque<Rdd<?>> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Rdd<?> rdd = pending.pop();
      rdd.parents().stream().filter(seen::add).forEach(pending::push);
      if (seen.size() > MAX_RDDS) {
        return Optional.of(tooMuch("its lineage", MAX_RDDS, "RDDs"));
      }
      if (rdd.isBulk()) {
        return Optional.of(IN_BATCHES);
      }
      if (rdd.partitionCount() > MAX_PARTITIONS) {
        return Optional.of(tooMuch(rdd.call(), MAX_PARTITIONS, "partitions"));
      }
      Volume kept = keptFor(rdd);
      if (kept.records() > MAX_RECORDS) {
        return Optional.of(tooMuch(rdd.call(), MAX_RECORDS, "records"));
      }
      if (kept.bytes() > MAX_KEPT_BYTES) {
        return Optional.of(tooMuch(rdd.call(), MAX_KEPT_BYTES >> 20, "MiB"));
      }
    }
    return Optional.empty();
  }

  /** Throws once an RDD, or all together, have been seen to give too many records. */
  static void require(Rdd<?> rdd, int own, int inAll) {
    if (own > MAX_RECORDS) {
      throw new CannotFollowException(tooMuch(rdd.call(), MAX_RECORDS, "records"));
    }
    if (inAll > MAX_RECORDS_IN_ALL) {
      throw new CannotFollowException(tooMuch("its lineage", MAX_RECORDS_IN_ALL, "records in all"));
    }
  }

  /** The most that the engine holds for an RDD in one place: its list, a shuffle, or the cache. */
  private static Volume keptFor(Rdd<?> rdd) {
    long records = rdd instanceof CollectionRdd<?> list ? list.size() : 0;
    long bytes = 0;
    for (Dependency input : rdd.inputs()) {
      if (input instanceof Shuffle<?> shuffle) {
        Volume written = shuffle.outputs().volume();
        records = Math.max(records, written.records());
        bytes = Math.max(bytes, written.bytes());
      }
    }
    if (rdd.persistence().keeps()) {
      List<CachedPartition<?>> cached = rdd.call().driver().cache().partitionsOf(rdd.id());
      bytes = Math.max(bytes, cached.stream().mapToLong(CachedPartition::bytes).sum());
    }
    return new Volume(records, bytes, true);
  }

  private static String tooMuch(Object subject, long limit, String unit) {
    return String.format(
        Locale.ROOT,
        "A record can be followed only in small data, and %s has over %,d %s.",
        subject,
        limit,
        unit);
  }
}
