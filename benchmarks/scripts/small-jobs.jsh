// %% Every run makes its RDDs anew, so no shuffle output is reused.
List<Integer> numbers = new Random(1).ints(1_000, 0, 1_000_000).boxed().toList();
JavaPairRDD<Integer, Integer> pairs(int keys) {
  return sc.parallelize(numbers).mapToPair(n -> new Tuple2<>(n % keys, n));
}

// %%
time("count", 20, 21, () -> sc.parallelize(numbers).count());
time("reduceByKey", 20, 21, () -> new TreeMap<>(pairs(100).reduceByKey(Integer::sum).collectAsMap()).hashCode());
time("join and sort", 20, 21, () -> pairs(1_000).join(pairs(1_000)).sortByKey().keys().collect().hashCode());
time("repartition to 200", 20, 21, () -> sc.parallelize(numbers).repartition(200).count());
