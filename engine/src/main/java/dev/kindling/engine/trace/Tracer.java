package dev.kindling.engine.trace;

import dev.kindling.api.cell.ValueText;
import dev.kindling.api.engine.Follower;
import dev.kindling.engine.data.Text;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.serial.JavaSerialization;
import dev.kindling.profile.trail.Trail;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the records of a small RDD. Its functions run again, but no job does. */
public final class Tracer implements Follower {
  private static final int MAX_QUOTED = 60;
  private static final String CHANGED =
      " no longer comes out of this RDD. A function gives other results each time, or its input has"
          + " changed.";

  private final Rdd<?> rdd;

  Tracer(Rdd<?> rdd) {
    this.rdd = rdd;
  }

  /** One for this RDD, or if that is plainly too large, one that says so and lets it go. */
  public static Follower of(Rdd<?> rdd) {
    return Smallness.objection(rdd).map(Follower::refusing).orElseGet(() -> new Tracer(rdd));
  }

  @Override
  public Trail follow(@Nullable Object record) {
    return follow(record, 0, " is not a record of this RDD.");
  }

  @Override
  public Trail followAt(int partition, int position, Predicate<String> fits) {
    try (Recomputation again = start()) {
      List<Traced> records = again.partition(rdd, partition);
      if (position >= records.size() || !fits.test(ValueText.of(records.get(position).record))) {
        throw new CannotFollowException("That record" + CHANGED);
      }
      return TrailBuilder.of(records.get(position));
    }
  }

  /** Follows one of the records that an action gave. Equal ones came in the RDD's order. */
  Trail followIn(List<?> result, int place) {
    Object record = result.get(place);
    return follow(record, result.stream().limit(place).filter(sameAs(record)).count(), CHANGED);
  }

  /** A sample may have more equal records than the RDD. The last then stands for the rest. */
  private Trail follow(@Nullable Object record, long earlier, String ifAbsent) {
    Predicate<Object> wanted = sameAs(record);
    List<Traced> found = new ArrayList<>();
    try (Recomputation again = start()) {
      for (int partition = 0;
          partition < rdd.partitionCount() && found.size() <= earlier;
          partition++) {
        again.partition(rdd, partition).stream()
            .filter(each -> wanted.test(each.record))
            .forEach(found::add);
      }
      if (found.isEmpty()) {
        throw new CannotFollowException(Text.oneLine(ValueText.of(record), MAX_QUOTED) + ifAbsent);
      }
      return TrailBuilder.of(found.get((int) Math.min(earlier, found.size() - 1L)));
    }
  }

  private Recomputation start() {
    return new Recomputation(
        rdd.call()
            .driver()
            .cache()
            .spareMemory()
            .orElseThrow(
                () -> new CannotFollowException("No executor is left to follow a record.")));
  }

  /**
   * Many records, such as those with an array or a group in them, are equal only in their bytes.
   */
  private static Predicate<Object> sameAs(@Nullable Object record) {
    Optional<byte[]> bytes = bytesOf(record);
    return other ->
        Objects.deepEquals(record, other)
            || bytes
                .flatMap(own -> bytesOf(other).filter(its -> Arrays.equals(own, its)))
                .isPresent();
  }

  private static Optional<byte[]> bytesOf(@Nullable Object record) {
    try {
      return Optional.of(JavaSerialization.toBytes(record == null ? null : Traced.copyOf(record)));
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
