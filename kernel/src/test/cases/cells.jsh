// %% comparator-keeps-its-variable
int direction = 1;
class ByDirection implements Comparator<Integer>, Serializable {
  public int compare(Integer a, Integer b) { return direction * a.compareTo(b); }
}
var ascending = new ByDirection();
direction = -1;
var numbers = sc.parallelize(List.of(2, 3, 1));
System.out.println(numbers.takeOrdered(3, ascending) + " " + numbers.takeOrdered(3, new ByDirection()));

// %% comparator-lambda-with-a-cast
int pivot = 10;
var byDistance = (Comparator<Integer> & Serializable) (a, b) -> Math.abs(a - pivot) - Math.abs(b - pivot);
pivot = 0;
System.out.println(sc.parallelize(List.of(1, 9, 30)).min(byDistance));

// %% partitioner-keeps-its-variable
int buckets = 2;
class ByBucket extends Partitioner {
  public int numPartitions() { return buckets; }
  public int getPartition(Object key) { return (Integer) key % buckets; }
}
var bucketed = sc.parallelize(List.of(1, 2, 3, 4), 1).mapToPair(n -> new Tuple2<>(n, n)).partitionBy(new ByBucket());
buckets = 3;
System.out.println(bucketed.keys().glom().collect());

// %% anonymous-function
String prefix = "a";
var prefixed = sc.parallelize(List.of(1, 2)).map(new Function<Integer, String>() {
  @Override public String call(Integer n) { return prefix + n; }
});
prefix = "b";
System.out.println(prefixed.collect());

// %% record-as-a-function
long offset = 100;
record Shift(int by) implements Function<Integer, Long> {
  public Long call(Integer n) { return n + by + offset; }
}
var shifted = sc.parallelize(List.of(1)).map(new Shift(10));
offset = 0;
System.out.println(shifted.collect() + " " + new Shift(1));

// %% method-reference-to-a-record
double rate = 0.5;
record Price(int cents) implements Serializable { double taxed() { return cents * rate; } }
var taxed = sc.parallelize(List.of(new Price(10))).map(Price::taxed);
rate = 2;
System.out.println(taxed.collect());

// %% bound-method-reference
char separator = ',';
class Splitter implements Serializable { int count(String line) { return line.split("" + separator).length; } }
var splitter = new Splitter();
System.out.println(sc.parallelize(List.of("a,b,c")).map(splitter::count).collect());

// %% override-declared-after-the-lambda
interface Shape extends Serializable { int area(); }
JavaRDD<Integer> areas(JavaRDD<Shape> shapes) { return shapes.map(shape -> shape.area()); }
int unit = 3;
record Square(int side) implements Shape { public int area() { return side * side * unit; } }
System.out.println(areas(sc.parallelize(List.<Shape>of(new Square(2)))).collect());

// %% to-string-reads-a-variable
String currency = "EUR";
record Money(int amount) implements Serializable { public String toString() { return amount + currency; } }
System.out.println(sc.parallelize(List.of(new Money(4))).map(money -> "<" + money + ">").collect());

// %% anonymous-iterator-reads-a-variable-later
int copies = 2;
var repeated = sc.parallelize(List.of("x"), 1).flatMap(word -> new Iterator<String>() {
  int given;
  public boolean hasNext() { return given < copies; }
  public String next() { return word + given++; }
});
copies = 5;
System.out.println(repeated.collect());

// %% function-in-a-variable-calls-another
int base = 1;
Function<Integer, Integer> plusBase = n -> n + base;
base = 20;
System.out.println(sc.parallelize(List.of(300)).map(n -> plusBase.call(n) + base).collect());

// %% each-task-counts-in-its-own-copy
int counter = 0;
System.out.println(sc.parallelize(List.of(0, 0, 0, 0), 2).map(n -> ++counter).collect() + " " + counter);

// %% write-by-a-function-on-the-driver-is-kept
int total = 0;
VoidFunction<Integer> add = n -> total += n;
total = 100;
add.call(1);
System.out.println(total);

// %% object-is-copied-when-the-job-runs
List<Integer> allowed = new ArrayList<>(List.of(1));
var passing = sc.parallelize(List.of(1, 2, 3)).filter(n -> allowed.contains(n));
allowed.add(3);
System.out.println(passing.collect());

// %% iteration-keeps-each-round
int round = 0;
JavaRDD<Integer> grown = sc.parallelize(List.of(0));
while (round < 3) { round++; grown = grown.map(n -> n * 10 + round); }
System.out.println(grown.collect());

// %% parallel-stream-in-a-task
int weight = 2;
var weighed = sc.parallelize(List.of(1000)).map(n -> IntStream.range(0, n).parallel().map(i -> weight).sum());
weight = 0;
System.out.println(weighed.collect());

// %% use-outside-any-function-is-named
boolean reversed = false;
record Rank(int n) implements Serializable, Comparable<Rank> {
  public int compareTo(Rank other) { return reversed ? other.n - n : n - other.n; }
}
try { sc.parallelize(List.of(new Rank(2), new Rank(1)), 1).mapToPair(rank -> new Tuple2<>(rank, 0)).sortByKey().collect(); }
catch (Exception e) { System.out.println(e.getMessage().contains("'reversed'")); }

// %% redeclared-variable-stays-one-variable
int level = 1;
class Gauge { int read() { return level; } }
Gauge gauge = new Gauge();
int level = 2;
System.out.println(gauge.read());

// %% variable-declared-from-its-old-value
var chain = sc.parallelize(List.of(1, 2));
JavaRDD<Integer> chain = chain.map(n -> n * 2);
JavaRDD<Integer> chain = chain.map(n -> n + 1);
System.out.println(chain.collect());

// %% variable-redeclared-with-another-type
var thing = 1;
String show() { return "<" + thing + ">"; }
var thing = "one";
System.out.println(sc.parallelize(List.of(0)).map(n -> show()).collect());

// %% same-record-again-keeps-its-values
record Pet(String name) implements Serializable {}
Pet pet = new Pet("Rex");
record Pet(String name) implements Serializable {}
import java.util.concurrent.*;
System.out.println(pet);

// %% earlier-rdd-keeps-the-earlier-method
int twist(int n) { return n + 1; }
var twisted = sc.parallelize(List.of(1)).map(n -> twist(n));
int twist(int n) { return n - 1; }
System.out.println(twisted.collect());

// %% methods-may-call-ahead-in-a-cell
boolean isEven(int n) { return n == 0 || isOdd(n - 1); }
boolean isOdd(int n) { return n != 0 && isEven(n - 1); }
System.out.println(sc.parallelize(List.of(3, 4)).map(n -> isEven(n)).collect());

// %% names-stay-in-text-blocks-and-comments
// An "unbalanced quote, and scala.Tuple2.
char quote = '"';
System.out.println(new scala.Tuple2<>(quote, """
    scala.Tuple2 // "org.apache.spark\""""));

// %% last-expression-is-shown
int[][] grid = {{1}, {2, 3}};
grid // no semicolon

// %% semicolon-hides-the-value
System.out.println("only this");
1 + 1;

// %% import-replaces-a-prelude-import
import java.util.Optional;
System.out.println(Optional.of(1).map(n -> n + 1));
import org.apache.spark.api.java.Optional;
System.out.println(Optional.absent().isPresent());

// %% pasted-program-runs
package com.example.spark;

import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Counts letters. */
public final class LetterCount {
  private static final String TEXT = "a b a";

  public static void main(String[] args) throws Exception {
    SparkConf conf = new SparkConf().setAppName("letters").setMaster("local[2]");
    try (JavaSparkContext context = new JavaSparkContext(conf)) {
      System.out.println(context.parallelize(Arrays.asList(TEXT.split(" ")))
          .mapToPair(letter -> new Tuple2<>(letter, 1)).reduceByKey(Integer::sum).sortByKey().collect());
    }
  }
}

// %% main-that-the-cell-calls-runs-once
class Hello { public static void main(String[] args) { System.out.println(args.length); } }
Hello.main(new String[] {"x"});

// %% pasted-session-may-stop
SparkSession session = SparkSession.builder().appName("tutorial").master("local[*]").getOrCreate();
session.stop();
System.out.println(sc.parallelize(List.of(1, 2, 3)).count());

// %% standard-input-is-empty
System.out.println(System.in.read());

// %% variable-outlives-what-its-initializer-used
int measure(String text) { return text.length(); }
var word = "four";
var measured = measure(word);
var measures = sc.parallelize(List.of(word.length()));
var word = 4.0;
System.out.println(measured + " " + measures.collect());

// %% list-of-a-redeclared-record-keeps-its-size
record Dot(int x) {}
List<Dot> dots = List.of(new Dot(1), new Dot(2));
record Dot(int x, int y) {}
System.out.println(dots.size());

// %% import-leaves-earlier-declarations-alone
Function<Integer, Integer> inc = n -> n + 1;
class Inc implements Function<Integer, Integer> { public Integer call(Integer n) { return n + 10; } }
import java.util.function.*;
import java.util.function.Function;
Function<Integer, Integer> onDriver = n -> -n;
System.out.println(sc.parallelize(List.of(onDriver.apply(1))).map(inc).map(new Inc()).collect());
import org.apache.spark.api.java.function.Function;

// %% to-string-inside-a-tuple
String metres = "m";
record Length(int n) implements Serializable { public String toString() { return n + metres; } }
System.out.println(sc.parallelize(List.of(new Length(2))).keyBy(length -> 0).map(pair -> "" + pair).collect());

// %% record-with-a-compact-constructor
record Age(int years) implements Serializable {
  Age { years = Math.abs(years); }
  Age() { this(1); }
}
System.out.println(sc.parallelize(List.of(-3)).map(n -> new Age(n)).collect() + " " + new Age());

// %% sealed-type-without-permits
sealed interface Event extends Serializable {}
record Click(int x) implements Event {}
record Batch(List<Event> events) implements Event {}
record Log(Event last) {}
System.out.println(sc.parallelize(List.<Event>of(new Click(4))).map(event -> switch (event) {
  case Click click -> click.x();
  case Batch batch -> 0;
}).collect());

// %% tutorials-set-up-logging
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
Logger.getLogger("org").setLevel(Level.ERROR);
System.out.println(org.slf4j.LoggerFactory.getLogger("job").isInfoEnabled());

// %% cell-may-reuse-a-prelude-name
record Path(String from, String to) implements Serializable {}
System.out.println(sc.parallelize(List.of(new Path("a", "b"))).map(Path::to).collect());

// %% cell-may-reuse-an-imported-name
import java.util.Date;
record Date(int day) {}
record Tuple3(int only) {}
System.out.println(new Date(1) + " " + new Tuple3(2));

// %% shared-parts-stay-shared-through-a-shuffle
class Shelf implements Serializable {
  int[] box = {0};
  Deque<int[]> queue = new ArrayDeque<>(List.of(box));
}
System.out.println(sc.parallelize(List.of(new Shelf())).repartition(2).map(shelf -> shelf.box == shelf.queue.peek()).collect());

// %% variable-of-an-unrelated-to-string-does-no-harm
List<Object> diary = new ArrayList<>(List.of(new Object()));
record Noted() implements Serializable { public String toString() { return "" + diary.size(); } }
System.out.println(sc.parallelize(List.of(1)).map(n -> n + 1).collect());

// %% partitions-prints-records-that-read-a-variable
partitions(sc.parallelize(List.of(new Length(7)), 1)).text().contains("7m")

// %% compact-program-with-a-field-runs
int limit = 3;
void main() { System.out.println(limit); }

// %% earlier-lambda-keeps-a-variable-of-the-earlier-type
String who = "first";
Runnable greet = () -> System.out.println(who);
int who = 3;

// %% earlier-lambda-still-runs
greet.run();
