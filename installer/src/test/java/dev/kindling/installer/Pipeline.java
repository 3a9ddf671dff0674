package dev.kindling.installer;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A chain of calls on a {@code JavaPairRDD<Integer, Integer>}, and how much of what it does Spark
 * leaves determined.
 *
 * @param exactShuffles whether the number of records in each shuffle is determined
 */
record Pipeline(String code, Layout layout, boolean exactShuffles) {

  /** What is determined about where records are, from the most to the least. */
  enum Layout {
    /** Each partition's records and their order, with nothing shuffled or cached so far. */
    ORDERED,
    /** Which records each partition has. */
    PLACED,
    /** Only the whole and the number of partitions. */
    FREE
  }

  /** How a call treats the layout that it is given. */
  private enum Effect {
    KEEPS,
    /** Sends each record where its hash says. */
    HASHES,
    /** The same after a map-side combine, whose yield depends on which records met. */
    COMBINES,
    /** Places records by their position, and without a shuffle by where partitions are kept. */
    DEALS,
    /** Spark then prefers the places where the blocks are. */
    CACHES,
    /** Cuts ranges at keys that are sampled. */
    SORTS
  }

  /** In the code, {@code N} stands for a small number, and {@code OTHER} for a second source. */
  private record Step(Effect effect, String code) {}

  private static final List<Step> STEPS =
      List.of(
          new Step(Effect.KEEPS, "mapValues(v -> v * N)"),
          new Step(Effect.KEEPS, "filter(p -> p._2 % N != 1)"),
          new Step(Effect.KEEPS, "mapToPair(p -> new Tuple2<>(p._2 % N, p._1))"),
          new Step(Effect.KEEPS, "flatMapValues(v -> List.of(v, -v).iterator())"),
          new Step(Effect.KEEPS, "flatMapToPair(p -> Collections.nCopies(p._2 & 1, p).iterator())"),
          new Step(Effect.KEEPS, "mapPartitionsToPair(all -> all, true)"),
          new Step(Effect.KEEPS, "union(OTHER)"),
          new Step(Effect.CACHES, "cache()"),
          new Step(Effect.HASHES, "partitionBy(new HashPartitioner(N))"),
          new Step(
              Effect.HASHES,
              "groupByKey(N).mapValues(all -> (int) all.spliterator().estimateSize())"),
          new Step(Effect.HASHES, "join(OTHER, N).mapValues(both -> both._1 - both._2)"),
          new Step(
              Effect.HASHES, "leftOuterJoin(OTHER, N).mapValues(both -> both._2.orElse(both._1))"),
          new Step(
              Effect.HASHES,
              "cogroup(OTHER, N).mapValues(both -> both._1.iterator().hasNext() ? 1 : 0)"),
          new Step(Effect.HASHES, "subtractByKey(OTHER, N)"),
          new Step(Effect.COMBINES, "reduceByKey(Integer::sum, N)"),
          new Step(Effect.COMBINES, "aggregateByKey(0, N, (n, v) -> n + 1, Integer::sum)"),
          new Step(Effect.COMBINES, "distinct(N + 7)"),
          new Step(
              Effect.COMBINES,
              "mapToPair(p -> new Tuple2<>(\"k\" + p._1, p._2)).reduceByKey(Math::max)"
                  + ".mapToPair(p -> new Tuple2<>(p._1.hashCode(), p._2))"),
          new Step(Effect.DEALS, "coalesce(N)"),
          new Step(Effect.DEALS, "repartition(N)"),
          new Step(Effect.SORTS, "sortByKey(N % 2 == 0, N)"));

  static Arbitrary<Pipeline> any() {
    Arbitrary<Step> step =
        Combinators.combine(Arbitraries.of(STEPS), Arbitraries.integers().between(1, 6), sources())
            .as(
                (call, number, other) ->
                    new Step(
                        call.effect(),
                        call.code()
                            .replaceAll("\\bN\\b", number.toString())
                            .replace("OTHER", other)));
    return Combinators.combine(sources(), step.list().ofMinSize(1).ofMaxSize(5))
        .as(
            (source, steps) -> {
              var pipeline = new Pipeline(source, Layout.ORDERED, true);
              for (Step each : steps) {
                pipeline = pipeline.then(each);
              }
              return pipeline;
            });
  }

  private static Arbitrary<String> sources() {
    return Combinators.combine(
            Arbitraries.integers().between(-20, 60).list().ofMaxSize(15),
            Arbitraries.integers().between(1, 5))
        .as(
            (numbers, slices) ->
                "sc.parallelize(List.<Integer>of(%s), %d).mapToPair(x -> new Tuple2<>(x %% 7, x))"
                    .formatted(numbers.toString().replaceAll("[\\[\\]]", ""), slices));
  }

  private Pipeline then(Step step) {
    Layout next =
        switch (step.effect()) {
          case KEEPS -> layout;
          case HASHES, COMBINES -> Layout.PLACED;
          case CACHES -> layout == Layout.ORDERED ? Layout.PLACED : layout;
          case DEALS -> dealt(step);
          case SORTS -> Layout.FREE;
        };
    boolean exact = exactShuffles && (step.effect() != Effect.COMBINES || layout != Layout.FREE);
    return new Pipeline(code + "\n    ." + step.code(), next, exact);
  }

  private Layout dealt(Step step) {
    if (layout != Layout.ORDERED) {
      return Layout.FREE;
    }
    return step.code().startsWith("coalesce") ? Layout.ORDERED : Layout.PLACED;
  }

  /** A cell that runs the pipeline twice, and prints all that is determined about its result. */
  String cell() {
    String shown =
        switch (layout) {
          case ORDERED -> "parts";
          case PLACED -> "parts.stream().map(part -> part.stream().sorted().toList()).toList()";
          case FREE -> "parts.stream().flatMap(List::stream).sorted().toList()";
        };
    return """
    {
      JavaPairRDD<Integer, Integer> rdd = %s;
      List<List<String>> parts = rdd.map(Object::toString).glom().collect();
      System.out.println(parts.size() + " partitions, " + rdd.count() + " records: " + %s);
    }
    """
        .formatted(code, shown);
  }

  @Override
  public String toString() {
    return code;
  }
}
