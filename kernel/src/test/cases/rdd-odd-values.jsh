// %% setup
List<String> sorted(Iterable<?> items) { return StreamSupport.stream(items.spliterator(), false).map(String::valueOf).sorted().toList(); }
List<List<String>> parts(List<? extends List<?>> parts) { return parts.stream().map(part -> sorted(part)).toList(); }
List<Integer> upTo(int n) { return IntStream.rangeClosed(1, n).boxed().toList(); }
void t(String label, java.util.concurrent.Callable<Object> c) { try { System.out.println(label + " " + c.call()); } catch (Throwable e) { System.out.println(label + " ! " + e.getClass().getSimpleName()); } }
<K> Object place(List<K> keys) { return parts(sc.parallelize(keys, 2).mapToPair(k -> new Tuple2<>(k, 1)).reduceByKey(Integer::sum, 5).glom().collect()); }
<V> List<V> through(V v) { return sc.parallelize(Arrays.asList(v), 1).mapToPair(x -> new Tuple2<>(1, x)).partitionBy(new HashPartitioner(2)).values().collect(); }
void v(String label, Object o) { t(label, () -> { Object r = through(o).get(0); return r + " " + (r.getClass() == o.getClass()) + " " + r.equals(o); }); }
// %% keys
record P(int x, String s) implements Serializable {}
enum Color { RED, GREEN { public String toString() { return "g"; } } }
t("null", () -> place(Arrays.asList(null, "a", null, "b")));
t("neg", () -> place(List.of(-1, -7, Integer.MIN_VALUE, 0, Integer.MAX_VALUE)));
t("long", () -> place(List.of(-1L, 1L << 40, -5L, 3L, Long.MIN_VALUE)));
t("double", () -> place(List.of(0.0, -0.0, Double.NaN, Double.NaN, 1.0, 2.5)));
t("float", () -> place(List.of(0f, -0f, 1f, 2.5f)));
t("tuples", () -> place(List.of(new Tuple2<>(-1L, 1.0), new Tuple2<>(2L, 2.5), new Tuple2<>(null, 0.0), new Tuple2<>(null, -0.0))));
t("tuple3", () -> place(List.of(new Tuple3<>('a', true, 1.5f), new Tuple3<>(new BigDecimal("1.0"), List.of(1), new Tuple2<>(1, 2)))));
t("record", () -> place(List.of(new P(1, "a"), new P(1, "a"), new P(2, null))));
t("lists", () -> place(List.of(List.of(1, 2), Arrays.asList(1, 2), new ArrayList<>(List.of(3)), List.<Integer>of())));
t("dates", () -> place(List.of(LocalDate.of(2020, 1, 1), LocalDate.of(2020, 1, 2), new UUID(1, 2), new BigDecimal("1.0"), new BigDecimal("1.00"))));
t("optional", () -> place(List.of(Optional.of(1), Optional.empty(), Optional.of(1))));
t("null-group", () -> sorted(sc.parallelize(Arrays.asList(null, "a", null)).groupBy(s -> s).collect()));
t("null-distinct", () -> sorted(sc.parallelize(Arrays.asList(null, "a", null)).distinct().collect()));
t("null-sort", () -> sc.parallelize(Arrays.asList(null, "a", "b"), 2).sortBy(s -> s, true, 2).collect());
t("null-first", () -> sc.parallelize(Arrays.asList(null, "a")).first());
t("null-reduce", () -> sc.parallelize(Arrays.<String>asList(null, null), 2).reduce((a, b) -> null));
t("null-value", () -> sc.parallelize(upTo(4), 2).mapToPair(n -> new Tuple2<Integer, String>(1, null)).reduceByKey((a, b) -> a + "" + b).collect());
t("null-pair", () -> sc.parallelize(upTo(2)).<Integer, Integer>mapToPair(n -> null).reduceByKey(Integer::sum).collect());
t("null-iterator", () -> sc.parallelize(upTo(2)).flatMap(n -> null).collect());
t("null-repartition", () -> sorted(sc.parallelize(Arrays.asList(null, "a")).repartition(3).collect()));
t("asmap", () -> sc.parallelizePairs(List.of(new Tuple2<>(1L, "a"), new Tuple2<>(1L, "b"))).collectAsMap());
t("lookup-null", () -> sc.parallelizePairs(List.of(new Tuple2<String, Integer>(null, 1))).lookup(null));
t("not-comparable", () -> sc.parallelize(List.of(new P(1, ""), new P(2, ""))).sortBy(p -> p, true, 1).collect());
t("sort-tuples", () -> sc.parallelize(upTo(3)).mapToPair(n -> new Tuple2<>(new Tuple2<>(n, n), n)).sortByKey().collect());
t("sort-nan", () -> sc.parallelize(List.of(Double.NaN, 0.0, -0.0, -1.0)).sortBy(d -> d, true, 2).collect());
// %% values
v("unmod", Collections.unmodifiableList(new ArrayList<>(List.of(1))));
v("unmodMap", Collections.unmodifiableMap(new TreeMap<>(Map.of(1, new ArrayList<>()))));
v("toList", Stream.of(new StringBuilder("a").toString(), null).toList());
v("mapOf", Map.of(1, new Date(0)).keySet().stream().toList());
v("mapOfMutable", Map.of(1, new ArrayList<>(List.of(1))));
v("asList", Arrays.asList(1, 2));
v("nCopies", Collections.nCopies(2, "x"));
v("sync", Collections.synchronizedList(new ArrayList<>(List.of(1))));
v("enumSet", EnumSet.of(Color.GREEN));
v("enumSetEmpty", EnumSet.noneOf(Color.class));
v("enumMap", new EnumMap<>(Map.of(Color.RED, 1)));
v("treeRev", new TreeSet<>(List.of(1, 2, 3)).descendingSet());
var ci = new TreeMap<String, Integer>(String.CASE_INSENSITIVE_ORDER); ci.put("b", 1); ci.put("A", 2);
v("treeCI", ci);
var byLen = new TreeSet<String>(Comparator.reverseOrder()); byLen.addAll(List.of("a", "b"));
v("treeReverse", byLen);
v("pq", new PriorityQueue<>(List.of(3, 1, 2)));
v("deque", new ArrayDeque<>(List.of(3, 1)));
v("bitset", BitSet.valueOf(new long[] {5}));
v("atomic", new java.util.concurrent.atomic.AtomicInteger(3));
v("entry", new AbstractMap.SimpleEntry<>(1, new ArrayList<>()));
v("mapEntry", Map.entry(1, 2));
v("javaOptional", java.util.Optional.of(1));
v("subList", new ArrayList<>(List.of(1, 2)).subList(0, 1));
v("keySet", new HashMap<>(Map.of(1, 2)).keySet());
v("zoned", new ArrayList<>(List.of(ZonedDateTime.of(2020, 1, 1, 0, 0, 0, 0, ZoneId.of("Europe/Paris")), Duration.ofDays(1), YearMonth.of(2020, 1), new UUID(1, 2), new BigDecimal("1.10"), Locale.FRANCE, java.net.URI.create("a:b"), new java.io.File("x"), Currency.getInstance("EUR"))));
v("timestamp", java.sql.Timestamp.valueOf("2020-01-01 00:00:00.123456789"));
v("pattern", java.util.regex.Pattern.compile("a+"));
v("exception", new IllegalStateException("boom"));
v("stats", new IntSummaryStatistics());
v("path", Path.of("x"));
v("chm", new java.util.concurrent.ConcurrentHashMap<>(Map.of(1, 2)));
t("random", () -> through(new Random(1)).get(0).nextInt());
t("lru", () -> { var m = new LinkedHashMap<Integer, Integer>(4, .75f, true); m.put(1, 1); m.put(2, 2); var r = through(m).get(0); r.get(1); return r; });
t("lambda", () -> through((Function<Integer, Integer>) n -> n + 1).get(0).call(1));
// %% own-classes
class Tr implements Serializable { transient int t = 5; int k = 1; public String toString() { return t + "/" + k; } }
class Custom implements Serializable { transient String s; Custom(String s) { this.s = s; } private void writeObject(java.io.ObjectOutputStream o) throws Exception { o.writeUTF(s); } private void readObject(java.io.ObjectInputStream i) throws Exception { s = i.readUTF(); } public String toString() { return s; } }
class Bag extends ArrayList<Integer> { String name; Bag(String n) { name = n; add(1); } public String toString() { return name + super.toString(); } }
class Counts extends HashMap<String, Integer> { int total; public String toString() { return total + super.toString(); } }
class Node implements Serializable { Node next = this; public String toString() { return "" + (next == this); } }
class Holder implements Serializable { Object o; Holder(Object o) { this.o = o; } public String toString() { return "H"; } }
class Base { int b = 1; }
class Sub extends Base implements Serializable { Sub() { b = 9; } public String toString() { return "" + b; } }
record Plain(int x) {}
record WithList(List<Integer> l, int[] a) implements Serializable { public String toString() { return l + Arrays.toString(a); } }
v("transient", new Tr());
v("custom", new Custom("hi"));
v("bag", new Bag("n"));
t("counts", () -> { var c = new Counts(); c.total = 7; c.put("a", 1); return through(c); });
v("cycle", new Node());
v("sub", new Sub());
v("withList", new WithList(Stream.of(1, null).toList(), new int[] {1}));
t("holder-second", () -> sc.parallelize(upTo(2), 1).map(n -> new Holder(n == 1 ? "s" : new Object())).repartition(2).count());
t("plain-count", () -> sc.parallelize(upTo(2)).map(n -> new Plain(n)).count());
t("plain-cache", () -> sc.parallelize(upTo(2)).map(n -> new Plain(n)).cache().map(p -> p.x()).collect());
t("plain-collect", () -> sc.parallelize(upTo(2)).map(n -> new Plain(n)).collect());
t("plain-first", () -> sc.parallelize(upTo(2)).map(n -> new Plain(n)).first());
t("plain-reduce", () -> sc.parallelize(upTo(2)).map(n -> new Plain(n)).reduce((a, b) -> a));
t("plain-shuffle", () -> sc.parallelize(upTo(2)).map(n -> new Plain(n)).distinct().count());
t("plain-input", () -> sc.parallelize(List.of(new Plain(1))).count());
t("plain-in-list", () -> sc.parallelize(upTo(2), 1).map(n -> n == 1 ? List.<Object>of(1) : List.<Object>of(new Plain(1))).collect());
t("group-collect", () -> sc.parallelize(upTo(4), 1).groupBy(n -> n % 2).repartition(1).map(p -> sorted(p._2)).count());
t("result-transient", () -> sc.parallelize(upTo(1), 1).map(n -> new Tr()).collect());
// %% reuse
t("mutate-after-shuffle", () -> { var r = sc.parallelize(upTo(4), 2).mapToPair(n -> new Tuple2<>(0, new ArrayList<>(List.of(n)))).reduceByKey((a, b) -> { a.addAll(b); return a; }); return r.mapValues(l -> l.size()).collect() + "" + r.mapValues(l -> l.size()).collect(); });
t("mutate-collected", () -> { var r = sc.parallelize(upTo(1), 1).map(n -> new ArrayList<>(List.of(n))).cache(); r.collect().get(0).add(9); return r.collect(); });
t("mutate-input", () -> { var l = new ArrayList<>(List.of(1, 2)); var r = sc.parallelize(l, 1); l.add(3); var a = r.collect(); l.add(4); return a + "" + r.collect(); });
t("zero", () -> sc.parallelize(upTo(4), 2).aggregate(new ArrayList<Integer>(), (l, n) -> { l.add(n); return l; }, (a, b) -> { a.addAll(b); return a; }).size());
t("zeroByKey", () -> sorted(sc.parallelize(upTo(4), 1).keyBy(n -> n % 2).aggregateByKey(new TreeSet<Integer>(), (l, n) -> { l.add(n); return l; }, (a, b) -> { a.addAll(b); return a; }).collect()));
t("glom-mutable", () -> sc.parallelize(List.of(3, 1, 2), 1).glom().map(l -> { Collections.sort(l); return l; }).collect());
t("collect-sort", () -> { var l = sc.parallelize(List.of(3, 1, 2), 1).collect(); Collections.sort(l); return l; });
t("take-sort", () -> { var l = sc.parallelize(List.of(3, 1, 2), 1).take(3); l.sort(null); return l; });
t("group-cast", () -> sc.parallelize(upTo(3), 1).groupBy(n -> 0).mapValues(g -> ((Collection<Integer>) g).size()).collect());
t("group-equals", () -> sc.parallelize(upTo(2), 1).cartesian(sc.parallelize(upTo(2), 1)).groupByKey().values().distinct().count());
// %% empty
JavaRDD<Integer> none = sc.parallelize(List.<Integer>of(), 3);
JavaRDD<Integer> zero = sc.emptyRDD();
for (var r : List.of(none, zero)) {
  t("first", () -> r.first()); t("reduce", () -> r.reduce(Integer::sum)); t("fold", () -> r.fold(1, Integer::sum));
  t("max", () -> r.max(Comparator.naturalOrder())); t("top", () -> r.top(2)); t("distinct", () -> r.distinct().glom().collect());
  t("sort", () -> r.sortBy(n -> n, true, 3).glom().collect()); t("sortByKey", () -> r.keyBy(n -> n).sortByKey().glom().collect());
  t("coalesce", () -> r.coalesce(2).glom().collect()); t("repartition", () -> r.repartition(2).glom().collect());
  t("rbk", () -> r.keyBy(n -> n).reduceByKey(Integer::sum).glom().collect()); t("zipWithIndex", () -> r.zipWithIndex().collect());
  t("join", () -> r.keyBy(n -> n).join(r.keyBy(n -> n)).glom().collect()); t("cbv", () -> r.countByValue());
}
t("take-neg", () -> sc.parallelize(upTo(3)).take(-1));
t("nested", () -> { var o = sc.parallelize(upTo(2)); return o.map(n -> o.count()).collect(); });
t("sort-stable", () -> sc.parallelize(upTo(12), 3).sortBy(n -> n % 3, false, 2).glom().collect());
t("sort-bounds", () -> sc.parallelize(upTo(50), 3).sortBy(n -> -n, true, 4).glom().map(List::size).collect());
t("rep-big", () -> sc.parallelize(upTo(1003), 13).repartition(7).glom().map(List::size).collect());
t("union-part", () -> { var a = sc.parallelize(upTo(6)).keyBy(n -> n).partitionBy(new HashPartitioner(2)); return a.union(a).getNumPartitions() + " " + a.union(a).partitioner().isPresent(); });
t("error", () -> sc.parallelize(upTo(1)).map(n -> { if (n > 0) throw new AssertionError("x"); return n; }).collect());
t("checked", () -> sc.parallelize(upTo(1)).map(n -> { if (n > 0) throw new java.io.IOException("x"); return n; }).collect());
t("take-lazy", () -> sc.parallelize(List.of(1, 2, 0), 1).map(n -> 2 / n).take(2));
t("count-runs-map", () -> sc.parallelize(List.of(1, 0), 1).map(n -> 2 / n).count());
t("infinite", () -> sc.parallelize(upTo(1), 1).flatMap(n -> Stream.iterate(0, i -> i + 1).iterator()).take(3));
t("tc", () -> sc.parallelize(upTo(4), 4).map(n -> TaskContext.getPartitionId()).coalesce(2).collect());
// %% files
Path dir = Files.createTempDirectory("odd");
String f(String name, byte[] b) throws Exception { return Files.write(dir.resolve(name), b).toString(); }
t("empty", () -> sc.textFile(f("e.txt", new byte[0]), 3).glom().collect());
t("newlines", () -> sc.textFile(f("n.txt", "\n\n\r\n\r\r".getBytes()), 5).glom().map(List::size).collect());
t("latin1", () -> sc.textFile(f("l.txt", "café\nüß x".getBytes("ISO-8859-1")), 3).map(s -> s.chars().boxed().toList()).collect());
t("utf16", () -> sc.textFile(f("u.txt", "a\r\nb".getBytes("UTF-16")), 1).map(s -> s.chars().boxed().toList()).collect());
t("multibyte", () -> sc.textFile(f("m.txt", "日本\r\n😀😀\r\né\r\n".getBytes("UTF-8")), 11).glom().collect());
t("long", () -> sc.textFile(f("g.txt", ("x".repeat(300000) + "\ny\n").getBytes()), 4).map(String::length).glom().collect());
t("gz", () -> { var o = new java.io.ByteArrayOutputStream(); try (var z = new java.util.zip.GZIPOutputStream(o)) { z.write("a\nb\n".getBytes()); } return sc.textFile(f("z.txt.gz", o.toByteArray()), 4).glom().collect(); });
t("space", () -> sc.textFile(f("a b é.txt", "a".getBytes())).collect());
t("uri", () -> sc.textFile("file://" + f("u v.txt", "a".getBytes())).collect());
t("hidden", () -> sc.textFile(f("_h.txt", "a".getBytes())).collect());
t("missing", () -> sc.textFile(dir + "/nope").collect());
t("noglob", () -> sc.textFile(dir + "/*.nope").collect());
t("zero-min", () -> sc.textFile(f("q.txt", "a\nb".getBytes()), 0).glom().collect());
t("save", () -> { sc.parallelize(upTo(3), 2).keyBy(n -> n).saveAsTextFile(dir + "/out"); return sorted(sc.textFile(dir + "/out").collect()); });
t("save-again", () -> { sc.parallelize(upTo(3), 2).saveAsTextFile(dir + "/out"); return 1; });
t("subdir", () -> sc.textFile(dir.toString()).count());
