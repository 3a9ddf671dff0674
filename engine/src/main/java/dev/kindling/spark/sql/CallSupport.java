package dev.kindling.spark.sql;

import dev.kindling.spark.scala.Function1;
import dev.kindling.spark.scala.Function2;
import dev.kindling.spark.scala.Function3;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** What the superclasses of {@link functions} make their arguments with. */
abstract class CallSupport extends UserFunctions {
  /** A call with the fixed arguments first, and then the rest. */
  static Column variadic(String name, Object[] rest, Object... fixed) {
    return Column.fn(name, Stream.concat(Arrays.stream(fixed), Arrays.stream(rest)).toArray());
  }

  static Column[] named(String... names) {
    return Arrays.stream(names).map(Column::new).toArray(Column[]::new);
  }

  static Column options(Map<String, String> options) {
    return Column.fn(
        "map",
        options.entrySet().stream()
            .flatMap(option -> Stream.of(option.getKey(), option.getValue()))
            .toArray());
  }

  static Column lambda(Function1<Column, Column> body) {
    return Column.lambda(1, given -> body.apply(given.getFirst()));
  }

  static Column lambda(Function2<Column, Column, Column> body) {
    return Column.lambda(2, given -> body.apply(given.get(0), given.get(1)));
  }

  static Column lambda(Function3<Column, Column, Column, Column> body) {
    return Column.lambda(3, given -> body.apply(given.get(0), given.get(1), given.get(2)));
  }

  /** Fixed when a column is made, so that it has the same values wherever it is used. */
  static long freshSeed() {
    return ThreadLocalRandom.current().nextLong();
  }
}
