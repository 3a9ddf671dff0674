// %% Timed from outside: the process's start to this line of output.
System.out.println("first reduceByKey\t-\t" + new TreeMap<>(sc.parallelize(List.of("a", "b", "a", "c"))
    .mapToPair(letter -> new Tuple2<>(letter, 1))
    .reduceByKey((a, b) -> a + b)
    .collectAsMap()));
