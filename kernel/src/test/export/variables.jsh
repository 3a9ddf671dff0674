// %% [markdown]
// # A path such as C:\users\new, and */ too

// %% shadowed
int n = 2, total; // The first is hidden below.
var line = "outer";
System.out.println(sc.parallelize(List.of(1, 2)).map(n -> n + 1).collect() + " " + n + total);
for (String line : List.of("inner")) System.out.println(line);
line

// %% passed-to-methods
var stopWords = new HashSet<>(List.of("a"));
var more = Map.of("the", stopWords.size());
/** Reaches one variable itself, and one through a call. */
boolean keep(String word) { return !stopWords.contains(word) && !isMore(word); }
boolean isMore(String stopWords) { return more.containsKey(stopWords); }
boolean keep(String... words) { return Stream.of(words).allMatch(word -> keep(word)); }
sc.parallelize(List.of("a", "the", "fox")).filter(word -> keep(word) && keep(word, word)).collect()

// %% method-gets-the-value-of-its-time
int factor = 2;
JavaRDD<Integer> scale(JavaRDD<Integer> numbers) { return numbers.map(x -> x * factor); }
var doubled = scale(sc.parallelize(List.of(1)));
factor = 3;
doubled.union(scale(doubled)).collect()

// %% methods-change-a-variable
long calls;
void note() { calls++; }
long twice(Runnable work) { work.run(); work.run(); return calls; }
note();
var early = sc.parallelize(List.of(0L)).map(x -> x + calls);
System.out.println(twice(new Runnable() { public void run() { System.out.print("."); } }));
List.of(1, 2).forEach(x -> note());
System.out.println(calls + " " + early.collect());
note()

// %% lazy-stream-sees-the-live-variable
int add = 1;
Stream<Integer> lazy = Stream.of(1).map(x -> x + add);
add = 10;
lazy.toList()

// %% copies-in-odd-places
int k = 0;
outer: for (int i = 0; i < 2; i++)
  if (++k > 0) System.out.println(sc.parallelize(List.of(0)).map(x -> x + 1).first()); else continue outer;
while (k < 4) switch (k++) {
  case 2 -> System.out.println(sc.parallelize(List.of(0)).map(x -> x + k).first());
  default -> System.out.println(Stream.of(0).map(x -> x + k).toList());
}
if (sc.parallelize(List.of(4)).filter(x -> x == k).count() > 0) { k = -1; }
k *= 2

// %% classes-get-variables
String mark = "!";
class Marker implements Function<String, String> {
  private final int times;
  Marker(int times) { this.times = times; }
  public String call(String word) { return word + mark.repeat(times); }
}
class Report { long count() { return sc.parallelize(List.of("?", "!", "?")).filter(x -> x.equals(mark)).count(); } }
var marked = sc.parallelize(List.of("a")).map(new Marker(2));
mark = "?";
System.out.println(marked.map(new Marker(1)).collect() + " " + new Report().count());

// %% inherited-names-are-not-the-cell's
String name = "cell";
class Animal { String name = "animal"; }
class Dog extends Animal { String call() { return name; } }
enum Size { name }
switch (Size.name) { case name -> System.out.println(new Dog().call() + " " + name); }

// %% method-follows-the-method-it-calls
int inner() { return 1; }
int outer() { return inner() * 10; }
System.out.println(outer());
int inner() { return 2; }
outer()

// %% literal-is-no-compile-time-constant
int code = 65;
String start = "ab";
boolean never = false;
String pick(boolean letter) { return "" + (letter ? 'x' : code); }
boolean isSame() { return start + "c" == "abc"; }
int spin() { while (never) { return 1; } return 0; }
pick(true) + " " + pick(false) + " " + isSame() + " " + spin()

// %% odd-declarations
int row[] = {1}, grid[][] = {{2}};
int row[] = {3, 4};
static final boolean flag;
row.length + 1;
String block = """
    a

      b""";
System.out.println(flag + block);
new Object[] {row, grid}

// %% void-without-a-semicolon
sc.parallelize(List.of(1)).foreach(x -> {})

// %% comments
int third = 3; /* C:\users */
// C:\users, again
System.out.println(third /* \u */ + "\u0041");
