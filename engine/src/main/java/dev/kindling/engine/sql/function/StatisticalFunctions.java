package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.ANY_TIMESTAMP;
import static dev.kindling.engine.sql.function.Param.BOOLEAN;
import static dev.kindling.engine.sql.function.Param.DATE;
import static dev.kindling.engine.sql.function.Param.DOUBLE;
import static dev.kindling.engine.sql.function.Param.INTEGRAL;
import static dev.kindling.engine.sql.function.Param.NUMERIC_OR_INTERVAL;
import static dev.kindling.engine.sql.function.Param.TEXT_OR_BYTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Murmur3Hash;
import dev.kindling.engine.sql.function.value.ValueHash;
import dev.kindling.engine.sql.plan.Aggregation.Buffer;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.SortOrder;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import dev.kindling.engine.sql.vector.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Aggregates that describe a distribution, or gather its values. */
final class StatisticalFunctions extends Family {
  private static final Param SHARES = DOUBLE.or(Param.of(new ArrayOf(Atomic.DOUBLE, true)));
  private static final Comparator<Object> ASCENDING = Values::compare;
  private static final int LEAST_SKETCH_BITS = 4;

  StatisticalFunctions() {
    spread();
    relations();
    percentiles();
    gathering();
  }

  private void spread() {
    moment("stddev_samp", "The standard deviation of a sample.", moments -> moments.deviation(1))
        .alias("stddev", "std");
    moment(
        "stddev_pop", "The standard deviation of a population.", moments -> moments.deviation(0));
    moment("var_samp", "The variance of a sample.", moments -> moments.variance(1))
        .alias("variance");
    moment("var_pop", "The variance of a population.", moments -> moments.variance(0));
    moment("skewness", "How lopsided the distribution is.", Moments::skewness);
    moment(
        "kurtosis",
        "How much heavier its tails are than a normal distribution's.",
        Moments::kurtosis);
    define(
            "approx_count_distinct(value[, error])",
            "An estimate of the number of distinct values, by default within about 5%.")
        .aggregate()
        .takes(ANY)
        .optional(DOUBLE)
        .neverNull()
        .binds(StatisticalFunctions::approxCountDistinct);
  }

  private void relations() {
    pair("corr(x, y)", "Pearson's correlation.", CoMoments::correlation);
    pair("covar_samp(x, y)", "The covariance of a sample.", moments -> moments.covariance(1));
    pair("covar_pop(x, y)", "The covariance of a population.", moments -> moments.covariance(0));
    pair("regr_slope(y, x)", "The slope of the least-squares line.", CoMoments::slope);
    pair(
        "regr_intercept(y, x)",
        "Where the least-squares line meets the y axis.",
        CoMoments::intercept);
    pair(
        "regr_r2(y, x)",
        "The share of the variance that the line explains.",
        CoMoments::determination);
    pair("regr_avgx(y, x)", "The mean of `x` in the rows that have both.", CoMoments::xAverage);
    pair("regr_avgy(y, x)", "The mean of `y` in the rows that have both.", CoMoments::yAverage);
    pair("regr_sxx(y, x)", "The sum of the squared deviations of `x`.", CoMoments::xSquares);
    pair("regr_syy(y, x)", "The sum of the squared deviations of `y`.", CoMoments::ySquares);
    pair("regr_sxy(y, x)", "The sum of the products of the deviations.", CoMoments::products);
    define("regr_count(y, x)", "The number of rows that have both.")
        .aggregate()
        .takes(DOUBLE, DOUBLE)
        .neverNull()
        .binds(
            call ->
                call.summarizes(
                    Atomic.LONG, Buffer.FIXED, () -> new CoMoments(1), CoMoments::count));
  }

  private void percentiles() {
    define("median(x)", "The middle value, or the mean of the two in the middle.")
        .aggregate()
        .takes(NUMERIC_OR_INTERVAL)
        .binds(call -> percentile(call, 0.5, ASCENDING, false));
    define(
            "percentile(x, shares[, frequency])",
            "The exact percentile for a share from 0 to 1, or for each in an array.")
        .aggregate()
        .takes(NUMERIC_OR_INTERVAL, SHARES)
        .optional(INTEGRAL, Literal.of(1L))
        .binds(call -> percentile(call, call.requiredConstant(1), ASCENDING, false));
    orderedPercentile(
        "percentile_cont",
        "The percentile, between the two nearest values, WITHIN GROUP (ORDER BY x).",
        false);
    orderedPercentile(
        "percentile_disc",
        "The first value that reaches the share, WITHIN GROUP (ORDER BY x).",
        true);
    define(
            "percentile_approx(x, shares[, accuracy])",
            "A value whose rank is within 1/accuracy of the share, or one for each in an array.")
        .alias("approx_percentile")
        .aggregate()
        .takes(NUMERIC_OR_INTERVAL.or(DATE).or(ANY_TIMESTAMP), SHARES)
        .optional(INTEGRAL, Literal.of(10_000))
        .binds(StatisticalFunctions::approximatePercentile);
    define(
            "mode(value[, deterministic])",
            "The most frequent value. Of several, it is the least, or goes by WITHIN GROUP.")
        .aggregate()
        .ordered()
        .optional(ANY, BOOLEAN)
        .binds(StatisticalFunctions::mode);
  }

  private void gathering() {
    define("collect_list(value)", "An array of the values that are not NULL.")
        .alias("array_agg")
        .aggregate()
        .mayIgnoreNulls()
        .takes(ANY)
        .neverNull()
        .shownAs("collect_list")
        .binds(StatisticalFunctions::collectList);
    define("collect_set(value)", "An array of the distinct values that are not NULL.")
        .aggregate()
        .mayIgnoreNulls()
        .takes(ANY)
        .neverNull()
        .binds(StatisticalFunctions::collectSet);
    define(
            "listagg(text[, separator])",
            "The texts joined, in the order of WITHIN GROUP if that is given.")
        .alias("string_agg")
        .aggregate()
        .ordered()
        .takes(TEXT_OR_BYTES)
        .optional(ANY, Literal.NULL)
        .binds(StatisticalFunctions::listAggregate);
  }

  private Definition moment(
      String name, String description, Function<Moments, @Nullable Object> result) {
    Definition definition = define(name + "(x)", description);
    definition
        .aggregate()
        .takes(DOUBLE)
        .binds(call -> call.summarizes(Atomic.DOUBLE, Buffer.FIXED, Moments::new, result));
    return definition;
  }

  private void pair(
      String signature, String description, Function<CoMoments, @Nullable Object> result) {
    int xPlace = signature.endsWith("(x, y)") ? 0 : 1;
    define(signature, description)
        .aggregate()
        .takes(DOUBLE, DOUBLE)
        .binds(
            call ->
                call.summarizes(Atomic.DOUBLE, Buffer.FIXED, () -> new CoMoments(xPlace), result));
  }

  private void orderedPercentile(String name, String description, boolean discrete) {
    define(name + "(share)", description)
        .aggregate()
        .ordered()
        .takes(SHARES)
        .binds(
            call -> {
              SortOrder order = soleOrder(call);
              call.add(order.key())
                  .swap()
                  .coerce(0, NUMERIC_OR_INTERVAL)
                  .variant(order.ascending());
              String form =
                  name
                      + "(%2$s) WITHIN GROUP (ORDER BY %1$s"
                      + (order.ascending() ? ")" : " DESC)");
              call.written((arguments, _) -> form.formatted(arguments.toArray()));
              return percentile(
                  call,
                  call.requiredConstant(1),
                  order.ascending() ? ASCENDING : ASCENDING.reversed(),
                  discrete);
            });
  }

  private static SortOrder soleOrder(Call call) {
    List<SortOrder> orders = call.invocation().withinGroup();
    if (call.invocation().distinct() || orders.size() != 1) {
      String problem =
          call.invocation().distinct()
              ? "DISTINCT_UNSUPPORTED"
              : orders.isEmpty() ? "WITHIN_GROUP_MISSING" : "WRONG_NUM_ORDERINGS";
      throw QueryException.analysis(
          "INVALID_WITHIN_GROUP_EXPRESSION." + problem,
          "`" + call.name() + "` needs WITHIN GROUP with one key, and no DISTINCT.");
    }
    return orders.getFirst();
  }

  private static List<Double> shares(Call call, Object given) {
    List<Double> shares = new ArrayList<>();
    for (Object share : given instanceof List<?> several ? several : List.of(given)) {
      if (!(share instanceof Double number && number >= 0 && number <= 1)) {
        throw call.mismatch("VALUE_OUT_OF_RANGE", "a share must be from 0 to 1");
      }
      shares.add(number);
    }
    return shares;
  }

  private static SqlType oneOrArray(Object shares, SqlType type) {
    return shares instanceof List<?> ? new ArrayOf(type, false) : type;
  }

  private static @Nullable Object oneOrAll(Object shares, List<Double> found, SqlType type) {
    List<Object> values = found.stream().map(value -> asValueOf(value, type)).toList();
    return values.isEmpty() ? null : shares instanceof List<?> ? values : values.getFirst();
  }

  private static Object asValueOf(Double number, SqlType type) {
    if (type instanceof Decimal decimal) {
      return Decimals.fit(BigDecimal.valueOf(number), decimal);
    }
    return type.isFloating() ? number : (Object) number.longValue();
  }

  private static Expr percentile(
      Call call, Object given, Comparator<Object> order, boolean discrete) {
    List<Double> shares = shares(call, given);
    SqlType type =
        call.type(0) instanceof YearMonth
            ? YearMonth.DEFAULT
            : call.type(0) instanceof DayTime ? DayTime.DEFAULT : Atomic.DOUBLE;
    boolean weighted = call.size() > 2;
    return call.summarizes(
        oneOrArray(given, type),
        Buffer.OBJECT,
        () -> new Frequencies(weighted),
        values -> oneOrAll(given, values.percentiles(shares, order, discrete), type));
  }

  private static Expr approximatePercentile(Call call) {
    Object given = call.requiredConstant(1);
    List<Double> shares = shares(call, given);
    long accuracy = (Long) call.requiredConstant(2);
    if (accuracy <= 0 || accuracy > Integer.MAX_VALUE) {
      throw call.mismatch("VALUE_OUT_OF_RANGE", "the accuracy must be a positive INT");
    }
    SqlType type = call.type(0);
    return call.summarizes(
        oneOrArray(given, type),
        Buffer.OBJECT,
        () -> new QuantileSketch(1.0 / accuracy),
        sketch -> oneOrAll(given, sketch.quantiles(shares), type));
  }

  private static Expr mode(Call call) {
    boolean ascending = true;
    if (call.size() == 0) {
      SortOrder order = soleOrder(call);
      ascending = order.ascending();
      call.add(order.key())
          .written(
              (arguments, _) ->
                  "mode() WITHIN GROUP (ORDER BY "
                      + arguments.getFirst()
                      + (order.ascending() ? " DESC)" : ")"));
    } else if (!call.invocation().withinGroup().isEmpty()) {
      throw QueryException.analysis(
          "INVALID_WITHIN_GROUP_EXPRESSION.WRONG_NUM_ORDERINGS",
          "`mode` takes either an argument or WITHIN GROUP.");
    } else if (call.size() > 1 && (Boolean) call.requiredConstant(1)) {
      call.written(
          (arguments, _) -> "mode() WITHIN GROUP (ORDER BY " + arguments.getFirst() + " DESC)");
    }
    Comparator<Object> order =
        !call.type(0).isOrderable() ? (_, _) -> 0 : ascending ? ASCENDING : ASCENDING.reversed();
    return call.replaceArguments(List.of(call.argument(0)))
        .variant(ascending)
        .summarizes(
            call.type(0),
            Buffer.OBJECT,
            () -> new Frequencies(false),
            values -> values.mode(order));
  }

  /** No order is promised, but this is the one that Spark's hash set has for numbers and texts. */
  private static List<Object> inHashOrder(List<Object> values) {
    int buckets = Math.max(16, Integer.highestOneBit(values.size() * 4 / 3) * 2);
    ToIntFunction<Object> spread =
        value -> {
          int hash = hashInSpark(value);
          return hash ^ (hash >>> 16);
        };
    return values.stream()
        .sorted(
            Comparator.comparingInt((Object value) -> spread.applyAsInt(value) & (buckets - 1))
                .thenComparingInt(spread))
        .toList();
  }

  private static int hashInSpark(Object value) {
    return switch (value) {
      case String text -> (int) new Murmur3Hash().ofBytes(text.getBytes(UTF_8), ValueHash.SEED);
      case Long whole -> whole == whole.intValue() ? whole.intValue() : whole.hashCode();
      case Double real -> real.hashCode();
      case Boolean truth -> truth.hashCode();
      default -> 0;
    };
  }

  private static Expr listAggregate(Call call) {
    SqlType type = call.type(0);
    String separator =
        asCharacters(Objects.requireNonNullElse(call.coerce(1, Param.of(type)).constant(1), ""));
    List<SortOrder> orders = call.invocation().withinGroup();
    Expr value = call.argument(0);
    if (call.invocation().distinct()
        && orders.stream()
            .anyMatch(order -> !call.functions().coerce(order.key(), type).equals(value))) {
      throw QueryException.analysis(
          "INVALID_WITHIN_GROUP_EXPRESSION.MISMATCH_WITH_DISTINCT_INPUT",
          "With DISTINCT, the order must be by the value itself.");
    }
    orders.forEach(order -> call.requireOrderable(order.key().type()).add(order.key()));
    call.variant(orders.stream().map(SortOrder::direction).toList())
        .written(
            (arguments, style) -> {
              String keys =
                  IntStream.range(0, orders.size())
                      .mapToObj(i -> arguments.get(2 + i) + " " + orders.get(i).direction())
                      .collect(Collectors.joining(", "));
              return Notation.call(orders.isEmpty() ? call.name() : "listagg")
                      .write(arguments.subList(0, 2), style)
                  + (orders.isEmpty() ? "" : " WITHIN GROUP (ORDER BY " + keys + ")");
            });
    return call.summarizes(
        type,
        Buffer.OBJECT,
        () -> new Gathered(Gathered.Keeping.ROWS),
        rows -> {
          List<String> pieces =
              rows.items().stream()
                  .map(row -> (List<?>) row)
                  .sorted(rowOrder(orders))
                  .map(row -> asCharacters(row.getFirst()))
                  .toList();
          String joined = String.join(separator, pieces);
          return pieces.isEmpty()
              ? null
              : type == Atomic.STRING ? joined : joined.getBytes(ISO_8859_1);
        });
  }

  private static String asCharacters(Object value) {
    return value instanceof byte[] bytes ? new String(bytes, ISO_8859_1) : (String) value;
  }

  /** The keys follow the value and the separator. */
  private static Comparator<List<?>> rowOrder(List<SortOrder> orders) {
    Comparator<List<?>> byAll = (_, _) -> 0;
    for (int i = 0; i < orders.size(); i++) {
      int place = 2 + i;
      Comparator<Object> direction = orders.get(i).ascending() ? ASCENDING : ASCENDING.reversed();
      byAll =
          byAll.thenComparing(
              row -> row.get(place),
              orders.get(i).nullsFirst()
                  ? Comparator.nullsFirst(direction)
                  : Comparator.nullsLast(direction));
    }
    return byAll;
  }

  private static Expr approxCountDistinct(Call call) {
    double error = call.size() > 1 ? (Double) call.requiredConstant(1) : 0.05;
    int bits = (int) Math.ceil(2 * Math.log(1.106 / error) / Math.log(2));
    if (bits < LEAST_SKETCH_BITS) {
      throw Failures.illegal(
          "INVALID_PARAMETER_VALUE.RELATIVE_ERROR", "The error can be at most 0.39.");
    }
    return call.replaceArguments(List.of(call.argument(0)))
        .variant(bits)
        .summarizes(
            Atomic.LONG, Buffer.FIXED, () -> new DistinctSketch(bits), DistinctSketch::estimate);
  }

  private static Expr withNulls(
      Call call, String name, UnaryOperator<List<@Nullable Object>> finish) {
    return call.variant(Invocation.Nulls.RESPECTED)
        .written(
            (arguments, style) -> Notation.call(name).write(arguments, style) + " RESPECT NULLS")
        .summarizes(
            new ArrayOf(call.type(0), true),
            Buffer.OBJECT,
            () -> new Gathered(Gathered.Keeping.VALUES_AND_NULLS),
            all -> finish.apply(all.items()));
  }

  private static List<@Nullable Object> distinctWithNull(List<@Nullable Object> values) {
    Map<@Nullable Object, Object> present = new LinkedHashMap<>();
    values.stream()
        .filter(Objects::nonNull)
        .forEach(value -> present.putIfAbsent(Values.key(value), value));
    List<@Nullable Object> distinct = new ArrayList<>(inHashOrder(List.copyOf(present.values())));
    if (values.contains(null)) {
      distinct.addFirst(null);
    }
    return distinct;
  }

  private static Expr collectList(Call call) {
    if (call.invocation().nulls() == Invocation.Nulls.RESPECTED) {
      return withNulls(call, "collect_list", UnaryOperator.identity());
    }
    return call.summarizes(
        new ArrayOf(call.type(0), false),
        Buffer.OBJECT,
        () -> new Gathered(Gathered.Keeping.VALUES),
        Gathered::items);
  }

  private static Expr collectSet(Call call) {
    if (call.type(0).contains(MapOf.class::isInstance)) {
      throw call.mismatch("UNSUPPORTED_INPUT_TYPE", "maps cannot be compared");
    }
    if (call.invocation().nulls() == Invocation.Nulls.RESPECTED) {
      return withNulls(call, "collect_set", StatisticalFunctions::distinctWithNull);
    }
    return call.summarizes(
        new ArrayOf(call.type(0), false),
        Buffer.OBJECT,
        () -> new Frequencies(false),
        values -> inHashOrder(values.distinct()));
  }
}
