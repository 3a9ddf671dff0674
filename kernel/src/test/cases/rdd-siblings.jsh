// %% setup
List<Integer> upTo(int n) { return IntStream.rangeClosed(1, n).boxed().toList(); }
List<String> sorted(Iterable<?> items) {
  return StreamSupport.stream(items.spliterator(), false).map(String::valueOf).sorted().toList();
}
String thrownBy(Runnable code) {
  try { code.run(); return "nothing"; } catch (Exception e) { return e.getClass().getSimpleName(); }
}
JavaPairRDD<String, Integer> marks = sc.parallelizePairs(List.of(
    new Tuple2<>("ana", 70), new Tuple2<>("ben", 55), new Tuple2<>("ana", 90), new Tuple2<>("cy", 62)), 3);

// %% tuples-hash-and-compare-as-in-scala
System.out.println(Stream.of(new Tuple2<>(1, "a"), new Tuple2<>(1L << 40, 2.0), new Tuple2<>(-1L, 2.5f), new Tuple2<>(0.1, -0.0),
    new Tuple3<>(null, 'c', true), new Tuple2<>(new Tuple2<>(1, 2), List.of(3))).map(tuple -> tuple.hashCode()).toList());
System.out.println(new Tuple2<>(1, 2).equals(new Tuple2<>(1L, 2.0)) + " " + new Tuple2<>("a", null).swap());

// %% coalesce-over-files-and-unions
Files.writeString(Path.of("months.txt"), "january\nfebruary\nmarch\napril\nmay\njune\njuly\naugust\nseptember\n");
System.out.println(sc.textFile("months.txt", 7).coalesce(3).glom().collect());
System.out.println(sc.parallelize(upTo(5), 3).union(sc.parallelize(upTo(6), 4)).coalesce(3).glom().collect());
System.out.println(sc.parallelize(upTo(100), 100).coalesce(7).glom().map(List::size).collect());

// %% coalesce-deals-cached-partitions-out
for (int partitions : new int[] {4, 7, 20, 33}) {
  JavaRDD<Integer> cached = sc.parallelize(upTo(partitions), partitions).cache();
  cached.count();
  for (int n : new int[] {2, 2, 1, 3, 7}) System.out.println(cached.map(x -> x).coalesce(n).glom().collect());
}

// %% coalesce-of-a-partly-cached-parent
JavaRDD<Integer> half = sc.parallelize(upTo(5), 5).cache();
half.count();
System.out.println(sc.parallelize(List.of(6, 7, 8, 9), 4).union(half).coalesce(4).glom().collect());

// %% line-ends-and-byte-order-mark
Files.writeString(Path.of("mixed.txt"), "\uFEFFone\r\ntwo\rthree\n\r\nfünf\r");
for (int n : new int[] {1, 2, 5, 9, 30}) System.out.println(sc.textFile("mixed.txt", n).glom().collect());
Files.write(Path.of("broken.txt"), new byte[] {'a', (byte) 0xff, 'b', (byte) 0xe2, (byte) 0x82, '\n'});
System.out.println(sc.textFile("broken.txt").first().chars().boxed().toList());

// %% folders-globs-and-lists
Files.createDirectories(Path.of("in"));
for (String name : List.of("a.txt", "b.txt", "c.log", "_hidden", ".hidden")) Files.writeString(Path.of("in", name), name + "\n");
Files.writeString(Path.of("in", "empty.txt"), "");
for (String path : List.of("in", "in/*.txt", "in/{a,c}.*", "in/[^a].*", "i?", "in/a.txt,in/a.txt,in/c.log", "in/empty.txt")) {
  System.out.println(sorted(sc.textFile(path).collect()) + " " + sc.textFile(path).getNumPartitions());
}
System.out.println(sc.textFile(Path.of("in/a.txt").toUri().toString()).collect());
System.out.println(thrownBy(() -> sc.textFile("in/*.csv").count()) + " " + thrownBy(() -> sc.textFile("in/_hidden").count()));
System.out.println(sc.wholeTextFiles("in/?.*", 1).getNumPartitions() + " " + sc.wholeTextFiles("in/?.*").getNumPartitions());

// %% sort-makes-fewer-partitions-for-few-keys
System.out.println(sc.parallelize(List.of(1, 1, 1, 2), 4).sortBy(x -> x, true, 4).glom().collect());
System.out.println(sc.parallelize(upTo(10), 3).sortBy(x -> x, false, 4).glom().collect());
System.out.println(sc.parallelize(List.<Integer>of(), 3).sortBy(x -> x, true, 3).getNumPartitions());

// %% default-partition-counts
JavaPairRDD<String, Integer> placed = marks.partitionBy(new HashPartitioner(2));
System.out.println(placed.join(marks.repartition(19)).getNumPartitions() + " " + placed.join(marks.repartition(21)).getNumPartitions());
System.out.println(placed.intersection(marks).getNumPartitions() + " " + placed.subtract(marks).getNumPartitions());
System.out.println(placed.distinct().partitioner().isPresent() + " " + marks.sortByKey().groupByKey().partitioner().get().getClass().getSimpleName());
System.out.println(sc.emptyRDD().keyBy(x -> 1).groupByKey().getNumPartitions() + " " + placed.union(sc.<Integer>emptyRDD().keyBy(x -> "")).getNumPartitions());

// %% tasks-change-copies-of-input-but-the-cache-itself
List<int[]> cells = new ArrayList<>(List.of(new int[] {1}));
JavaRDD<int[]> mutable = sc.parallelize(cells, 1);
cells.add(new int[] {5});
mutable.foreach(cell -> cell[0] += 10);
System.out.println(mutable.map(cell -> cell[0]).collect() + " " + cells.get(0)[0]);
mutable.cache().foreach(cell -> cell[0] += 10);
mutable.collect().get(0)[0] = 99;
System.out.println(mutable.map(cell -> cell[0]).collect());

// %% what-cannot-be-serialized
JavaRDD<Object> opaque = sc.parallelize(upTo(3)).map(x -> new Object());
System.out.println(opaque.count() + " " + thrownBy(() -> opaque.collect()) + " " + thrownBy(() -> opaque.repartition(2).count()));
System.out.println(thrownBy(() -> sc.parallelize(List.of(new Object())).count()));
System.out.println(thrownBy(() -> marks.keys().top(1, (a, b) -> 0)));

// %% bad-partition-counts
System.out.println(thrownBy(() -> sc.parallelize(upTo(3), 0)) + " " + thrownBy(() -> sc.parallelize(upTo(3), 0).count()));
System.out.println(thrownBy(() -> marks.repartition(0)) + " " + thrownBy(() -> marks.reduceByKey(Integer::sum, -1)));

// %% results-are-read-only
System.out.println(thrownBy(() -> marks.collect().clear()) + " " + thrownBy(() -> marks.countByKey().put("x", 1L)));

// %% null-values-in-joins
JavaPairRDD<String, String> nulls = sc.parallelizePairs(List.of(new Tuple2<String, String>("cy", null)));
System.out.println(marks.join(nulls).collect() + " " + thrownBy(() -> marks.leftOuterJoin(nulls).collect()));
System.out.println(thrownBy(() -> Optional.empty().get()));

// %% ties-in-min-and-max
class ByName implements Comparator<Tuple2<String, Integer>>, Serializable {
  public int compare(Tuple2<String, Integer> a, Tuple2<String, Integer> b) { return a._1().length() - b._1().length(); }
}
System.out.println(marks.coalesce(1).max(new ByName()) + " " + marks.coalesce(1).min(new ByName()));

// %% debug-string-steps-right-at-shuffles
String lineage = marks.reduceByKey(Integer::sum).mapValues(x -> x).reduceByKey(Integer::sum, 12).sortByKey(true, 1).union(marks.reduceByKey(Integer::sum)).toDebugString();
System.out.println(lineage.replaceAll("\\[\\d+] at .*", ""));
