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
 * @param action an expression that runs one more action on the result
 */
record Pipeline(String code, Layout layout, boolean exactShuffles, String action) {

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
    /** Keeps the layout, but what it gives depends on the records' order. */
    COUNTS_OFF,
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

  /**
   * In the code, {@code N} stands for a small number, {@code OTHER} for a second source, and {@code
   * IT} for the pipeline so far, if the call is not simply made on that.
   */
  private record Step(Effect effect, String code) {}

  /** What both engines run first. */
  static final String SETUP =
      """
      String scratch = Files.createTempDirectory(Path.of("."), "differential").toString();
      sc.setCheckpointDir(scratch);
      JavaPairRDD<Integer, Integer> saved(JavaPairRDD<Integer, Integer> rdd, boolean locally) {
        if (locally) rdd.rdd().localCheckpoint(); else rdd.checkpoint();
        return rdd;
      }
      long throughFiles(JavaRDD<Integer> rdd) {
        String folder = scratch + "/" + UUID.randomUUID();
        rdd.saveAsObjectFile(folder);
        return sc.<Integer>objectFile(folder, 1).fold(0, Integer::sum);
      }
      """;

  private static final List<String> LEVELS =
      List.of(
          "MEMORY_ONLY",
          "MEMORY_ONLY_SER",
          "MEMORY_AND_DISK",
          "MEMORY_AND_DISK_SER",
          "DISK_ONLY",
          "MEMORY_ONLY_2");

  /** The last thing that a cell prints about {@code rdd}. */
  private static final List<Step> ACTIONS =
      List.of(
          new Step(Effect.KEEPS, "rdd.values().treeAggregate(1, Integer::sum, Integer::sum, N)"),
          new Step(
              Effect.KEEPS, "rdd.values().treeAggregate(1, Integer::sum, Integer::sum, 2, true)"),
          new Step(
              Effect.KEEPS,
              "rdd.union(OTHER).values().union(sc.parallelize(List.of(0),"
                  + " N)).treeReduce(Math::max)"),
          new Step(Effect.KEEPS, "rdd.mapToDouble(p -> p._2).sum()"),
          new Step(
              Effect.KEEPS,
              "Arrays.toString(rdd.mapToDouble(p -> p._2).histogram(new double[] {0, N, 30}))"),
          new Step(
              Effect.KEEPS,
              "Arrays.toString(rdd.mapToDouble(p ->"
                  + " p._2).union(sc.parallelizeDoubles(List.of(0.5))).histogram(N)._2)"),
          new Step(Effect.KEEPS, "rdd.countApproxDistinct(0.05 * N)"),
          new Step(Effect.KEEPS, "rdd.countApprox(600_000)"),
          new Step(Effect.KEEPS, "new TreeMap<>(rdd.countByKeyApprox(600_000).getFinalValue())"),
          new Step(Effect.KEEPS, "rdd.countAsync().get() + rdd.collectAsync().get().size()"),
          new Step(Effect.KEEPS, "throughFiles(rdd.values().union(sc.parallelize(List.of(1), 1)))"),
          new Step(
              Effect.KEEPS,
              "rdd.mapToPair(p -> new Tuple2<>(p._1 & 1, p._2)).sampleByKeyExact(N % 2 == 0,"
                  + " Map.of(0, 0.3, 1, 0.6), N).count()"),
          new Step(Effect.COUNTS_OFF, "rdd.takeSample(N % 2 == 0, N, 7)"),
          new Step(Effect.COUNTS_OFF, "rdd.takeAsync(N).get()"),
          new Step(Effect.COUNTS_OFF, "rdd.mapToDouble(p -> p._2).stats()"),
          new Step(Effect.COUNTS_OFF, "rdd.collectPartitions(new int[] {0})[0]"));

  private static final List<Step> STEPS =
      List.of(
          new Step(Effect.KEEPS, "mapValues(v -> v * N)"),
          new Step(Effect.KEEPS, "filter(p -> p._2 % N != 1)"),
          new Step(Effect.KEEPS, "mapToPair(p -> new Tuple2<>(p._2 % N, p._1))"),
          new Step(Effect.KEEPS, "flatMapValues(v -> List.of(v, -v).iterator())"),
          new Step(Effect.KEEPS, "flatMapToPair(p -> Collections.nCopies(p._2 & 1, p).iterator())"),
          new Step(Effect.KEEPS, "mapPartitionsToPair(all -> all, true)"),
          new Step(Effect.KEEPS, "union(OTHER)"),
          new Step(Effect.KEEPS, "filterByRange(1, N)"),
          new Step(
              Effect.KEEPS,
              "mapToDouble(p -> p._2).mapToPair(x -> new Tuple2<>(x.intValue() % N,"
                  + " x.intValue()))"),
          new Step(Effect.KEEPS, "values().pipe(\"cat\").map(Integer::valueOf).keyBy(x -> x % N)"),
          new Step(Effect.COUNTS_OFF, "sample(false, 0.15 * N, N)"),
          new Step(Effect.COUNTS_OFF, "sample(true, 0.3 * N, N)"),
          new Step(
              Effect.COUNTS_OFF,
              "values().randomSplit(new double[] {N, 3}, N)[N % 2].keyBy(x -> x % 5)"),
          new Step(
              Effect.COUNTS_OFF,
              "mapToPair(p -> new Tuple2<>(p._1 & 1, p._2)).sampleByKey(N % 2 == 0, Map.of(0, 0.4,"
                  + " 1, 0.9), N)"),
          new Step(Effect.CACHES, "mapValues(v -> v).persist(StorageLevels.LEVEL)"),
          new Step(Effect.CACHES, "saved(IT.mapValues(v -> v), false)"),
          new Step(Effect.CACHES, "saved(IT.mapValues(v -> v), true)"),
          new Step(
              Effect.HASHES,
              "combineByKey(v -> v + 100, Integer::sum, Integer::sum, new HashPartitioner(N),"
                  + " false, null)"),
          new Step(
              Effect.HASHES,
              "fullOuterJoin(OTHER, N).mapValues(both -> both._1.orElse(0) - both._2.orElse(1))"),
          new Step(Effect.COMBINES, "countApproxDistinctByKey(0.1, N).mapValues(Long::intValue)"),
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
    return Combinators.combine(
            sources(), filledIn(STEPS).list().ofMinSize(1).ofMaxSize(5), filledIn(ACTIONS))
        .as(
            (source, steps, action) -> {
              var pipeline = new Pipeline(source, Layout.ORDERED, true, "rdd.isCheckpointed()");
              for (Step each : steps) {
                pipeline = pipeline.allows(each) ? pipeline.then(each) : pipeline;
              }
              return pipeline.allows(action) ? pipeline.endingIn(action) : pipeline;
            });
  }

  private static Arbitrary<Step> filledIn(List<Step> templates) {
    return Combinators.combine(
            Arbitraries.of(templates), Arbitraries.integers().between(1, 6), sources())
        .as(
            (call, number, other) ->
                new Step(
                    call.effect(),
                    call.code()
                        .replaceAll("\\bN\\b", number.toString())
                        .replace("LEVEL", LEVELS.get(number - 1))
                        .replace("OTHER", other)));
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

  private boolean allows(Step step) {
    return step.effect() != Effect.COUNTS_OFF || layout == Layout.ORDERED;
  }

  /** A map-side combine inside an action yields what the layout lets meet. */
  private Pipeline endingIn(Step last) {
    return new Pipeline(code, layout, exactShuffles && layout != Layout.FREE, last.code());
  }

  private Pipeline then(Step step) {
    Layout next =
        switch (step.effect()) {
          case KEEPS, COUNTS_OFF -> layout;
          case HASHES, COMBINES -> Layout.PLACED;
          case CACHES -> layout == Layout.ORDERED ? Layout.PLACED : layout;
          case DEALS -> dealt(step);
          case SORTS -> Layout.FREE;
        };
    boolean exact = exactShuffles && (step.effect() != Effect.COMBINES || layout != Layout.FREE);
    String longer =
        step.code().contains("IT")
            ? step.code().replace("IT", code)
            : code + "\n    ." + step.code();
    return new Pipeline(longer, next, exact, action);
  }

  private Layout dealt(Step step) {
    if (layout != Layout.ORDERED) {
      return Layout.FREE;
    }
    return step.code().startsWith("coalesce") ? Layout.ORDERED : Layout.PLACED;
  }

  /**
   * A cell that runs the pipeline three times, and prints all that is determined about its result.
   */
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
      System.out.println(%s);
    }
    """
        .formatted(code, shown, action);
  }

  @Override
  public String toString() {
    return code + "\n" + action;
  }
}
