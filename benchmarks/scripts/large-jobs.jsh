// %% The numbers below a count, made in tasks, and a scrambling that stands for real data.
JavaRDD<Integer> upTo(int count) {
  int slices = sc.defaultParallelism();
  return sc.parallelize(IntStream.range(0, slices).boxed().toList(), slices).flatMap(slice ->
      IntStream.range((int) ((long) count * slice / slices), (int) ((long) count * (slice + 1) / slices)).iterator());
}
int scrambled(long number, int bound) {
  long mixed = (number + 1) * 0x9e3779b97f4a7c15L;
  mixed = (mixed ^ mixed >>> 31) * 0xbf58476d1ce4e5b9L;
  return (int) ((mixed >>> 33) % bound);
}
class Order implements Serializable {
  int id;
  String product;
  long cents;
  Order(int id, String product, long cents) { this.id = id; this.product = product; this.cents = cents; }
}

// %%
time("sort of 5 M pairs by a string", 1, 3, () -> upTo(5_000_000)
    .mapToPair(n -> new Tuple2<>("user-" + scrambled(n, 1_000_000_000), n))
    .sortByKey().keys().map(key -> (long) key.length()).reduce(Long::sum));

// %%
time("grouping of 3 M mutable objects", 1, 3, () -> upTo(3_000_000)
    .map(n -> new Order(n, "product-" + scrambled(n, 5_000), scrambled(-n, 10_000)))
    .groupBy(order -> scrambled(order.id, 200_000))
    .values().map(orders -> { long most = 0; for (Order order : orders) most = Math.max(most, order.cents); return most; })
    .reduce(Long::sum));

// %%
time("join of 5 M with 1 M", 1, 3, () -> upTo(5_000_000)
    .mapToPair(n -> new Tuple2<>(scrambled(n, 1_200_000), (long) n))
    .join(upTo(1_000_000).mapToPair(n -> new Tuple2<>(n, "name-" + n)))
    .values().map(both -> both._1() + both._2().length()).reduce(Long::sum));

// %%
time("distinct of 10 M numbers", 1, 3, () -> upTo(10_000_000).map(n -> scrambled(n, 4_000_000)).distinct().count());

// %%
time("repartition of 10 M strings", 1, 3, () -> upTo(10_000_000).map(n -> "line " + n).repartition(16)
    .map(line -> (long) line.length()).reduce(Long::sum));

// %%
long pageRank() {
  JavaPairRDD<Integer, Iterable<Integer>> links = upTo(3_000_000)
      .mapToPair(n -> new Tuple2<>(scrambled(n, 300_000), scrambled(-n, 300_000))).groupByKey().cache();
  JavaPairRDD<Integer, Double> ranks = links.mapValues(targets -> 1.0);
  for (int round = 0; round < 5; round++) {
    ranks = links.join(ranks).values().flatMapToPair(page -> {
      int count = 0;
      for (Integer target : page._1()) count++;
      List<Tuple2<Integer, Double>> shares = new ArrayList<>(count);
      for (Integer target : page._1()) shares.add(new Tuple2<>(target, page._2() / count));
      return shares.iterator();
    }).reduceByKey(Double::sum).mapValues(share -> 0.15 + 0.85 * share);
  }
  long total = Math.round(ranks.values().reduce(Double::sum));
  links.unpersist();
  return total;
}
time("5 rounds of PageRank over 3 M links", 1, 3, () -> pageRank());
