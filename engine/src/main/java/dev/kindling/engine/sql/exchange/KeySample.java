package dev.kindling.engine.sql.exchange;

import dev.kindling.engine.data.Shared;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.vector.Batch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Some of a partition's sort keys, each of which stands for so many rows. */
record KeySample(Batch keys, double weight) implements Shared {
  private static final int SAMPLES_PER_RANGE = 60;
  private static final int MAX_SAMPLES = 1_000_000;

  /** Takes one row from each stretch, and doubles the stretch whenever it has too many. */
  static List<KeySample> draw(Iterator<Batch> batches, int wanted, int seed) {
    var random = new SplittableRandom(seed);
    List<Batch> kept = new ArrayList<>();
    long rows = 0;
    long count = 0;
    long next = 0;
    int gap = 1;
    while (batches.hasNext()) {
      Batch batch = batches.next();
      IntStream.Builder picked = IntStream.builder();
      for (; next < rows + batch.size(); next += 1 + random.nextInt(2 * gap - 1)) {
        picked.add((int) (next - rows));
      }
      rows += batch.size();
      kept.add(batch.select(picked.build().toArray()).compact());
      for (count += kept.getLast().size(); count > 2L * wanted; count /= 2) {
        int[] half =
            IntStream.range(0, (int) count / 2).map(i -> 2 * i + random.nextInt(2)).toArray();
        kept = new ArrayList<>(List.of(Batches.concat(kept).select(half).compact()));
        gap *= 2;
      }
    }
    return count == 0
        ? List.of()
        : List.of(new KeySample(Batches.concat(kept), (double) rows / count));
  }

  static int sizeFor(int ranges, int partitions) {
    return (int)
        Math.ceilDiv(
            Math.min((long) SAMPLES_PER_RANGE * ranges, MAX_SAMPLES), Math.max(1, partitions));
  }
}
