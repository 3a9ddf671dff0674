// %% lambda-takes-locals-of-every-width-beside-a-variable
int base = 100;
List<String> widths(long wide, double half, String text, byte small) {
  return sc.parallelize(List.of(1, 2)).map(x -> {
    long first = x + wide;
    double second = half * base;
    return text + first + second + small;
  }).collect();
}
System.out.println(widths(1L << 40, 0.5, "w", (byte) 3));

// %% function-of-two-arguments-and-one-of-none-returned
LongAccumulator total = sc.sc().longAccumulator();
System.out.println(sc.parallelize(List.of(1, 2, 3), 1).reduce((a, b) -> a * base + b));
sc.parallelize(List.of(1, 2, 3), 2).foreach(x -> total.add(x * base));
System.out.println(total.value());

// %% function-on-primitives
interface Mixer extends Serializable { double mix(long a, int b, double c); }
Mixer mixer = (a, b, c) -> a + b + c + base;
base = 0;
System.out.println(mixer.mix(1, 2, 0.5) + " " + sc.parallelize(List.of(7)).map(x -> mixer.mix(x, x, x)).collect());

// %% each-task-counts-in-its-own-copy
int calls = 10;
System.out.println(sc.parallelize(List.of(1, 2, 3, 4), 2).map(x -> ++calls).collect() + " " + calls);

// %% function-made-inside-a-task-shares-its-variables
int shift = 5;
System.out.println(sc.parallelize(List.of(1, 2), 1).map(x -> {
  Function<Integer, Integer> inner = y -> y + shift;
  shift++;
  return inner.call(x);
}).collect());

// %% variable-in-a-branch-not-taken-is-not-missed
String warning = "negative";
record Checked(int n) implements Serializable {
  Checked { if (n < 0) throw new IllegalArgumentException(warning); }
}
System.out.println(sc.parallelize(List.of(new Checked(1))).distinct().collect());

// %% methods-that-call-each-other-see-the-function-s-variables
int floor = 1;
boolean even(long n, double unused) { return n == floor || odd(n - 1); }
boolean odd(long n) { String name = "odd"; return n != floor && even(n - 1, name.length()); }
JavaRDD<Boolean> evens = sc.parallelize(List.of(3, 4)).map(x -> even(x, 0));
floor = 0;
System.out.println(evens.collect() + " " + even(3, 0));

// %% method-is-called-by-name-and-by-reference-and-assigns
int ticks = 0;
int tick(int... by) { return ticks += by[0]; }
int twice(int n) { return tick(n) + Stream.of(n).mapToInt(m -> tick(m)).sum(); }
System.out.println(sc.parallelize(List.of(1, 2), 1).map(x -> tick(x) + ticks).collect());
System.out.println(sc.parallelize(List.of(1, 2), 1).map(x -> twice(x)).collect() + " " + ticks);

// %% lambda-that-only-calls-a-method-without-variables-beside-one
int square(int n) { return n * n; }
System.out.println(sc.parallelize(List.of(3)).map(x -> square(x) + floor + tick(x)).collect());
