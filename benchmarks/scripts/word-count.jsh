// %%
time("word count of 50 MB", 1, 5, () -> new TreeMap<>(sc.textFile("corpus.txt")
    .flatMap(line -> Arrays.asList(line.split(" ")).iterator())
    .mapToPair(word -> new Tuple2<>(word, 1))
    .reduceByKey(Integer::sum)
    .collectAsMap()).hashCode());
