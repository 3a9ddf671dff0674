package dev.kindling.engine.sql.physical.planner;

import dev.kindling.engine.sql.physical.AggregateExec;
import dev.kindling.engine.sql.physical.BroadcastExec;
import dev.kindling.engine.sql.physical.JoinExec;
import dev.kindling.engine.sql.physical.Layout;
import dev.kindling.engine.sql.physical.Need;
import dev.kindling.engine.sql.physical.Operator;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.physical.ShuffleExec;
import dev.kindling.engine.sql.physical.SortExec;
import dev.kindling.engine.sql.physical.Spread;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.settings.SqlSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Adds the exchanges and sorts that operators need, and that their inputs do not already give. */
public record Requirements(int partitions) {
  public static Requirements under(SqlSettings settings) {
    return new Requirements(shufflePartitions(settings));
  }

  static int shufflePartitions(SqlSettings settings) {
    boolean initial =
        settings.isSet(SqlSettings.INITIAL_PARTITIONS)
            && settings.get(SqlSettings.ADAPTIVE)
            && settings.get(SqlSettings.MERGE_PARTITIONS);
    return settings.get(initial ? SqlSettings.INITIAL_PARTITIONS : SqlSettings.SHUFFLE_PARTITIONS);
  }

  /** The very same plan, if it lacks nothing. */
  public PhysicalPlan ensure(PhysicalPlan plan) {
    return plan.transformUp(this::supply);
  }

  private PhysicalPlan supply(PhysicalPlan node) {
    Operator operator = node.operator();
    List<PhysicalPlan> inputs = new ArrayList<>(node.inputs());
    if (!inputs.isEmpty() && operator.need(0).kind() == Need.Kind.ALIGNED) {
      align(inputs, operator);
    }
    for (int i = 0; i < inputs.size(); i++) {
      Need need = operator.need(i);
      PhysicalPlan placed = place(inputs.get(i), need);
      inputs.set(
          i,
          placed.layout().isSortedBy(need.order())
              ? placed
              : PhysicalPlan.of(new SortExec(need.order(), false), placed));
    }
    if (operator instanceof AggregateExec last && last.complete()) {
      return last.simplifiedOver(inputs.getFirst()).orElseGet(() -> node.withInputs(inputs));
    }
    return operator instanceof SortExec sort && isRedundant(sort, inputs.getFirst())
        ? inputs.getFirst()
        : node.withInputs(inputs);
  }

  /** An order that a shuffled join gives may be lost, if that later becomes a broadcast. */
  private static boolean isRedundant(SortExec sort, PhysicalPlan input) {
    return input.layout().isSortedBy(sort.orders())
        && input.nodes().stream()
            .noneMatch(
                node -> node.operator() instanceof JoinExec join && join.strategy().shuffles());
  }

  private PhysicalPlan place(PhysicalPlan input, Need need) {
    return switch (need.kind()) {
      case ANYWHERE, ALIGNED -> input;
      case SINGLE -> unless(input, _ -> false, () -> Spread.SINGLE);
      case CLUSTERED ->
          unless(
              input,
              spread -> clusters(spread, need),
              () -> Spread.hash(need.expressions(), partitions));
      case RANGED ->
          unless(
              input,
              spread -> ranges(spread, need),
              () -> new Spread(Spread.Kind.RANGE, need.keys(), partitions));
      case BROADCAST ->
          (input.isStage() ? input.input() : input).operator() instanceof BroadcastExec
              ? input
              : PhysicalPlan.of(new BroadcastExec(need.expressions()), input);
    };
  }

  private static PhysicalPlan unless(
      PhysicalPlan input, Predicate<Spread> suffices, Supplier<Spread> wanted) {
    Layout layout = input.layout();
    return layout.isSingle() || layout.spreads().stream().anyMatch(suffices)
        ? input
        : shuffled(input, wanted.get());
  }

  private static boolean clusters(Spread spread, Need need) {
    return !spread.keys().isEmpty() && need.expressions().containsAll(spread.expressions());
  }

  private static boolean ranges(Spread spread, Need need) {
    int shared = Math.min(spread.keys().size(), need.keys().size());
    return spread.kind() == Spread.Kind.RANGE
        && spread.keys().subList(0, shared).equals(need.keys().subList(0, shared));
  }

  /** Hashes all inputs alike, in the way of one of them if that saves its shuffle. */
  private void align(List<PhysicalPlan> inputs, Operator operator) {
    if (inputs.stream().allMatch(input -> input.layout().isSingle())) {
      return;
    }
    List<List<Expr>> keys =
        IntStream.range(0, inputs.size()).mapToObj(i -> operator.need(i).expressions()).toList();
    List<Hashing> offers = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      offers.addAll(Hashing.offeredBy(inputs.get(i), keys.get(i)));
    }
    Hashing best =
        offers.stream()
            .filter(offer -> !offer.isFresh() || offer.partitions() >= partitions)
            .max(
                Comparator.comparing((Hashing offer) -> !offer.isFresh())
                    .thenComparingInt(Hashing::partitions))
            .orElse(
                new Hashing(
                    IntStream.range(0, keys.getFirst().size()).boxed().toList(), partitions, true));
    for (int i = 0; i < inputs.size(); i++) {
      PhysicalPlan input = inputs.get(i);
      Spread wanted =
          Spread.hash(best.places().stream().map(keys.get(i)::get).toList(), best.partitions());
      if (!input.layout().spreads().contains(wanted)) {
        inputs.set(
            i, shuffled(input.operator() instanceof ShuffleExec ? input.input() : input, wanted));
      }
    }
  }

  private static PhysicalPlan shuffled(PhysicalPlan input, Spread spread) {
    return PhysicalPlan.of(new ShuffleExec(spread, ShuffleExec.Cause.ENSURE_REQUIREMENTS), input);
  }

  /**
   * A way to hash by all of an operator's keys.
   *
   * @param places which of the keys, in turn
   * @param isFresh whether it comes from a shuffle that could as well be changed
   */
  private record Hashing(List<Integer> places, int partitions, boolean isFresh) {
    static List<Hashing> offeredBy(PhysicalPlan input, List<Expr> keys) {
      List<Hashing> offers = new ArrayList<>();
      for (Spread spread : input.layout().spreads()) {
        List<Expr> hashed = spread.expressions();
        if (spread.kind() == Spread.Kind.HASH
            && keys.containsAll(hashed)
            && hashed.containsAll(keys)) {
          List<Integer> places =
              hashed.equals(keys)
                  ? IntStream.range(0, keys.size()).boxed().toList()
                  : hashed.stream().map(keys::indexOf).toList();
          offers.add(
              new Hashing(places, spread.partitions(), input.operator() instanceof ShuffleExec));
        }
      }
      return offers;
    }
  }
}
