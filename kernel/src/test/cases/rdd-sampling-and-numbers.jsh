// %% setup
List<Integer> upTo(int n) { return IntStream.rangeClosed(1, n).boxed().toList(); }
String rootCause(Throwable e) { return e.getCause() == null ? e.getClass().getSimpleName() : rootCause(e.getCause()); }
void attempt(java.util.concurrent.Callable<?> call) {
  try { System.out.println(call.call()); } catch (Exception e) { System.out.println(e.getClass().getSimpleName() + " " + rootCause(e)); }
}
JavaRDD<Integer> forty = sc.parallelize(upTo(40), 3);
JavaPairRDD<String, Integer> parity = forty.keyBy(n -> n % 2 == 0 ? "even" : "odd");
JavaDoubleRDD tenths = sc.parallelizeDoubles(List.of(0.1, 0.7, 2.3, -4.9, 5.0, 9.1, 10.3), 1);

// %% sample-picks-for-a-seed
for (double fraction : new double[] {0, 0.1, 0.4, 0.6, 1}) System.out.println(forty.sample(false, fraction, 7).glom().collect());
for (double fraction : new double[] {0, 0.3, 0.5, 2.5}) System.out.println(forty.sample(true, fraction, -3).glom().collect());
System.out.println(parity.partitionBy(new HashPartitioner(2)).sample(false, 0.5).partitioner().isPresent());
System.out.println(tenths.sample(false, 0.5, 1).collect() + " " + forty.sample(true, 0.5).toString().replaceAll("\\[.*", ""));

// %% sample-refuses-bad-fractions
attempt(() -> forty.sample(false, -0.1));
attempt(() -> forty.sample(false, 1.1));
attempt(() -> forty.sample(true, Double.NaN));

// %% take-sample
System.out.println(forty.takeSample(false, 5, 11) + " " + forty.takeSample(true, 7, 11) + " " + forty.takeSample(true, 20, 2));
System.out.println(sc.parallelize(upTo(4)).takeSample(false, 9, 1) + " " + sc.parallelize(upTo(2)).takeSample(true, 5, 1));
System.out.println(forty.takeSample(false, 0) + " " + sc.emptyRDD().takeSample(true, 3) + " " + sc.parallelize(upTo(9000), 7).takeSample(false, 3, 5));
attempt(() -> forty.takeSample(false, -1));
attempt(() -> forty.takeSample(true, Integer.MAX_VALUE));

// %% random-split
for (JavaRDD<Integer> split : forty.randomSplit(new double[] {3, 0, 1, 2}, 42)) System.out.println(split.collect());
attempt(() -> forty.randomSplit(new double[] {1, -1}));
attempt(() -> forty.randomSplit(new double[] {0, 0}));
attempt(() -> forty.randomSplit(new double[] {}));

// %% sample-by-key
System.out.println(parity.sampleByKey(false, Map.of("even", 0.2, "odd", 0.6), 5).collect());
System.out.println(parity.sampleByKey(true, Map.of("even", 0.2, "odd", 1.2), 5).values().collect());
attempt(() -> parity.sampleByKey(false, Map.of("even", 0.2)).count());
attempt(() -> parity.sampleByKey(false, Map.of("even", -0.2)));

// %% sample-by-key-exact
System.out.println(new TreeMap<>(parity.sampleByKeyExact(false, Map.of("even", 0.21, "odd", 1.0), 5).distinct().countByKey()));
System.out.println(new TreeMap<>(parity.sampleByKeyExact(true, Map.of("even", 0.5, "odd", 2.5), 5).countByKey()));
attempt(() -> parity.sampleByKeyExact(false, Map.of("even", 0.2)));

// %% tree-aggregates-use-the-zero-at-each-level
for (int depth = 1; depth <= 4; depth++) System.out.println(sc.parallelize(upTo(50), 20).treeAggregate(1000, Integer::sum, Integer::sum, depth));
System.out.println(sc.parallelize(upTo(50), 20).treeAggregate(1000, Integer::sum, Integer::sum, 2, true));
System.out.println(sc.<Integer>emptyRDD().treeAggregate(7, Integer::sum, Integer::sum) + " " + sc.parallelize(upTo(3), 30).treeReduce(Math::max, 3));
System.out.println(forty.repartition(12).treeAggregate(new TreeSet<Integer>(), (set, n) -> { set.add(n % 5); return set; }, (a, b) -> { a.addAll(b); return a; }));
attempt(() -> forty.treeReduce(Integer::sum, 0));
attempt(() -> forty.filter(n -> n < 0).treeReduce(Integer::sum));

// %% statistics-to-the-digit
System.out.println(tenths.stats());
System.out.println(List.of(tenths.sum(), tenths.stats().sum(), tenths.mean(), tenths.min(), tenths.max(), tenths.first()));
System.out.println(List.of(tenths.variance(), tenths.popVariance(), tenths.sampleVariance(), tenths.stdev(), tenths.popStdev(), tenths.sampleStdev()));
for (int size : new int[] {1, 9, 200}) {
  StatCounter many = sc.parallelize(upTo(size), 1).mapToDouble(n -> 1.0 / n).stats();
  System.out.println(many.copy().merge(tenths.stats()).variance() + " " + tenths.stats().merge(many).mean() + " " + many.merge(many).merge(0.3).stdev());
}

// %% statistics-of-nothing
JavaDoubleRDD none = tenths.filter(x -> x > 99);
System.out.println(none.stats() + " " + none.sum() + " " + none.mean() + " " + none.sampleVariance());
attempt(() -> none.min());
attempt(() -> sc.<Double>emptyRDD().mapToDouble(x -> x).stats());

// %% ways-to-doubles
JavaRDD<Integer> three = sc.parallelize(upTo(3), 2);
System.out.println(three.flatMapToDouble(n -> List.of(n / 2.0, -1.0).iterator()).glom().collect());
System.out.println(three.mapPartitionsToDouble(all -> List.of((double) all.next()).iterator()).collect());
JavaDoubleRDD halves = three.mapToDouble(n -> n / 2.0);
System.out.println(sc.union(halves, halves, halves).distinct().top(5) + " " + halves.union(tenths).repartition(3).coalesce(2).getNumPartitions());
System.out.println(halves.subtract(sc.parallelizeDoubles(List.of(1.0))).takeOrdered(5) + " " + halves.intersection(sc.parallelizeDoubles(List.of(1.0))).collect());
System.out.println(halves.cache().map(x -> x * 2).collect() + " " + JavaDoubleRDD.fromRDD(halves.srdd()).sum());

// %% histograms
String bars(Tuple2<double[], long[]> histogram) { return Arrays.toString(histogram._1()) + " " + Arrays.toString(histogram._2()); }
System.out.println(bars(tenths.histogram(3)) + "\n" + bars(tenths.histogram(7)) + "\n" + bars(sc.parallelizeDoubles(List.of(2.0, 2.0)).histogram(5)));
JavaDoubleRDD odd = sc.parallelizeDoubles(List.of(Double.NaN, 1.0, 2.0, 4.0, Double.POSITIVE_INFINITY, -0.0));
System.out.println(Arrays.toString(odd.histogram(new double[] {0, 2, 4})) + Arrays.toString(odd.histogram(new Double[] {0.0, 2.0, 4.0}, true)));
System.out.println(Arrays.toString(odd.histogram(new double[] {Double.NEGATIVE_INFINITY, 2, Double.POSITIVE_INFINITY})));
System.out.println(Arrays.toString(sc.<Double>emptyRDD().mapToDouble(x -> x).histogram(new double[] {0, 1})));
attempt(() -> odd.histogram(2));
attempt(() -> none.histogram(2));
attempt(() -> tenths.histogram(0));
attempt(() -> tenths.histogram(new double[] {1}));

// %% approximate-counts-that-finish
var finished = forty.countApprox(60_000, 0.9);
System.out.println(finished + " " + finished.isInitialValueFinal() + " " + finished.getFinalValue().confidence() + " " + finished.initialValue().mean());
System.out.println(new TreeMap<>(parity.countByKeyApprox(60_000).getFinalValue()) + " " + new TreeMap<>(parity.keys().countByValueApprox(60_000).initialValue()));
System.out.println(tenths.sumApprox(60_000) + " " + tenths.meanApprox(60_000, 0.5) + " " + sc.emptyRDD().countApprox(60_000));
attempt(() -> forty.countApprox(10, 1.5));
attempt(() -> forty.map(n -> n / 0).countApprox(60_000));

// %% approximate-distinct-counts
JavaRDD<Integer> repeats = sc.parallelize(upTo(30_000), 5).map(n -> n % 10_000);
System.out.println(repeats.countApproxDistinct(0.05) + " " + repeats.countApproxDistinct(0.01) + " " + repeats.countApproxDistinct(0.9) + " " + parity.countApproxDistinct(0.05));
System.out.println(repeats.keyBy(n -> n % 3).countApproxDistinctByKey(0.05).sortByKey().collect() + " " + parity.countApproxDistinctByKey(0.1, 5).getNumPartitions());
attempt(() -> repeats.countApproxDistinct(0));
