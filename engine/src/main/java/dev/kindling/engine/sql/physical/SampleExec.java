package dev.kindling.engine.sql.physical;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sampling.Sampler;
import dev.kindling.engine.sql.operator.Batches;
import dev.kindling.engine.sql.vector.Batch;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Picks rows at random. For a seed and the same partitions, they are those that Spark picks. */
public record SampleExec(double lower, double upper, boolean withReplacement, long seed)
    implements Operator {
  @Override
  public String name() {
    return "Sample";
  }

  @Override
  public String arguments(PhysicalPlan node) {
    return lower + ", " + upper + ", " + withReplacement + ", " + seed;
  }

  @Override
  public Rdd<Batch> lower(PhysicalPlan node, Lowering lowering) {
    return lowering.pipe(
        node,
        (inputs, space) -> {
          Sampler sampler = samplerFor(space.context().partition());
          return Batches.map(inputs.getFirst(), batch -> pick(batch, sampler));
        });
  }

  private Sampler samplerFor(int partition) {
    if (!withReplacement) {
      return Sampler.between(lower, upper, seed + partition);
    }
    var seeds = new Random(seed);
    return Sampler.poisson(
        upper - lower,
        LongStream.generate(seeds::nextLong).skip(partition).findFirst().orElseThrow());
  }

  private static Batch pick(Batch batch, Sampler sampler) {
    IntStream.Builder rows = IntStream.builder();
    for (int row = 0; row < batch.size(); row++) {
      for (int times = sampler.nextCount(); times > 0; times--) {
        rows.add(row);
      }
    }
    return batch.select(rows.build().toArray());
  }
}
