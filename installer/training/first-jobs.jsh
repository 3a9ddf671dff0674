// %% [markdown]
// The launcher runs this once after a build, so that the JVM can cache the classes that a notebook's
// first cells need. Its last cells fail on purpose.

// %%
import java.util.function.Supplier;
record Sale(String product, int cents) implements Serializable {}
int fee = 5;
int withFee(Sale sale) { return sale.cents() + fee; }
List<Sale> sales = IntStream.range(0, 2_000).mapToObj(n -> new Sale("p" + n % 7, n)).toList();

// %%
var totals = sc.parallelize(sales, 4)
    .mapToPair(sale -> new Tuple2<>(sale.product(), withFee(sale)))
    .reduceByKey((a, b) -> a + b);
System.out.println(totals.join(totals.groupByKey()).sortByKey().collect());
totals

// %%
JavaPairRDD<String, Integer> counts = sc.textFile("first-jobs.jsh")
    .flatMap(line -> Arrays.asList(line.split("\\W+")).iterator())
    .filter(word -> !word.isEmpty())
    .mapToPair(word -> new Tuple2<>(word, 1))
    .reduceByKey(Integer::sum)
    .cache();
for (var entry : counts.map(Tuple2::swap).sortBy(Tuple2::_1, false, 2).take(3)) {
  System.out.printf("%s: %d%n", entry._2, entry._1);
}
counts.keys().distinct().repartition(8).count()

// %%
partitions(totals);
repartitionVsCoalesce(sc.parallelize(List.of("a", "b", "c"), 3), 2)

// %%
sc.parallelize(List.of(0)).map(n -> 1 / n).count()

// %%
int wrong = "text";
