package dev.kindling.engine.stats;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.async.BackgroundAction;
import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.ops.Actions;
import dev.kindling.spark.api.java.function.Function;
import dev.kindling.spark.partial.BoundedDouble;
import dev.kindling.spark.partial.PartialResult;
import dev.kindling.spark.util.StatCounter;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Actions that answer within a time, from the tasks that have ended by then. */
public record Approximations(long timeoutMillis, double confidence) {
  public static final double DEFAULT_CONFIDENCE = 0.95;

  public Approximations {
    if (!(confidence >= 0 && confidence <= 1)) {
      throw new IllegalArgumentException("The confidence must be from 0 to 1, not " + confidence);
    }
  }

  public <T> PartialResult<BoundedDouble> count(Actions<T> records) {
    return run(
        records,
        Actions::sizeOf,
        (sizes, estimator) -> estimator.count(sizes.stream().mapToLong(Long::longValue).sum()));
  }

  /** How often each key occurs, which the function takes from each record. */
  public <T, K> PartialResult<Map<K, BoundedDouble>> countBy(
      Actions<T> records, Function<T, K> key) {
    return run(
        records, partition -> Actions.tally(Records.map(partition, key)), Approximations::byKey);
  }

  public PartialResult<BoundedDouble> mean(Actions<Double> numbers) {
    return run(numbers, NumberOps::statsOf, (parts, estimator) -> estimator.mean(merged(parts)));
  }

  public PartialResult<BoundedDouble> sum(Actions<Double> numbers) {
    return run(numbers, NumberOps::statsOf, (parts, estimator) -> estimator.sum(merged(parts)));
  }

  private <T, P, R> PartialResult<R> run(
      Actions<T> actions,
      Function<Iterator<T>, P> summarize,
      BiFunction<List<P>, Estimator, R> estimate) {
    int partitions = actions.rdd().partitionCount();
    Map<Integer, P> arrived = new ConcurrentSkipListMap<>();
    Supplier<R> soFar =
        () -> {
          List<P> parts = List.copyOf(arrived.values());
          double seen = parts.size() == partitions ? 1 : (double) parts.size() / partitions;
          return estimate.apply(parts, new Estimator(seen, confidence));
        };
    var job =
        new BackgroundAction<>(
            actions.call(), Executors.callable(() -> actions.report(summarize, arrived::put)));
    job.submit();
    try {
      job.get(timeoutMillis, TimeUnit.MILLISECONDS);
      return new PartialResult<>(soFar.get(), true);
    } catch (TimeoutException _) {
      var partial = new PartialResult<>(soFar.get(), false);
      Thread.ofVirtual().start(() -> finish(partial, job, soFar));
      return partial;
    } catch (ExecutionException e) {
      throw Unchecked.rethrow(requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException e) {
      job.cancel(true);
      throw Unchecked.rethrow(e);
    }
  }

  private static <R> void finish(PartialResult<R> partial, Future<?> job, Supplier<R> value) {
    try {
      job.get();
      partial.setFinalValue(value.get());
    } catch (ExecutionException | InterruptedException | RuntimeException e) {
      partial.setFailure(e.getCause() instanceof Exception cause ? cause : e);
    }
  }

  private static <K> Map<K, BoundedDouble> byKey(List<Map<K, Long>> parts, Estimator estimator) {
    Map<K, BoundedDouble> estimates = new HashMap<>();
    Actions.sumTallies(parts).forEach((key, count) -> estimates.put(key, estimator.count(count)));
    return Collections.unmodifiableMap(estimates);
  }

  private static StatCounter merged(List<StatCounter> parts) {
    var all = new StatCounter();
    parts.forEach(all::merge);
    return all;
  }
}
