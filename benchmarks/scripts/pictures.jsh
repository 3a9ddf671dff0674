// %% first job
var ones = sc.parallelize(IntStream.range(0, 1_000).boxed().toList(), 4).mapToPair(i -> new Tuple2<>(i % 10, 1));
ones.reduceByKey(Integer::sum).count()

// %% small job
ones.groupByKey().mapValues(all -> 1).sortByKey().count()

// %% slow tasks
ones.repartition(40).mapPartitionsToPair(all -> { Thread.sleep(150); return all; }).groupByKey().count()

// %% 2,000 partitions
ones.repartition(2_000).reduceByKey(Integer::sum).count()

// %% 50 stages
var chain = ones;
for (int i = 0; i < 49; i++) chain = chain.repartition(4);
chain.count()
