package dev.kindling.engine.sql.physical.planner;

import dev.kindling.engine.data.Text;
import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.operator.JoinKey;
import dev.kindling.engine.sql.operator.JoinSpec;
import dev.kindling.engine.sql.physical.JoinExec;
import dev.kindling.engine.sql.physical.JoinStrategy;
import dev.kindling.engine.sql.plan.Join;
import dev.kindling.engine.sql.plan.JoinHint;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Source;
import dev.kindling.engine.sql.settings.SqlSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses a join's strategy by Spark's rules: hints first, and then estimated sizes. */
final class JoinSelection {
  /** A side is much smaller if it is no more than this part of the other. */
  private static final int MUCH_SMALLER = 3;

  private final Join join;
  private final SqlSettings settings;
  private final EquiJoin parts;
  private final double leftBytes;
  private final double rightBytes;
  private final long threshold;

  JoinSelection(Join join, SqlSettings settings) {
    this.join = join;
    this.settings = settings;
    parts = EquiJoin.of(join).withNullsSpelledOut(Functions.under(settings));
    leftBytes = SizeEstimates.of(join.left());
    rightBytes = SizeEstimates.of(join.right());
    threshold = settings.get(SqlSettings.BROADCAST_THRESHOLD);
  }

  JoinExec choose() {
    if (!parts.keys().isEmpty()) {
      return byHint().or(this::bySize).orElseGet(this::withoutKeys);
    }
    return EquiJoin.nullAwareKey(join).map(this::notIn).orElseGet(this::withoutKeys);
  }

  private Optional<JoinExec> byHint() {
    return side(left ->
            hasHint(left, JoinHint.BROADCAST) && JoinStrategy.canBroadcast(join.type(), left))
        .map(
            left ->
                hinted(
                    JoinStrategy.BROADCAST_HASH,
                    left,
                    "to broadcast the " + nameOf(left) + " side"))
        .or(
            () ->
                side(left -> hasHint(left, JoinHint.MERGE) && canMerge())
                    .map(_ -> hinted(JoinStrategy.SORT_MERGE, false, "for a sort-merge join")))
        .or(
            () ->
                side(left -> hasHint(left, JoinHint.SHUFFLE_HASH) && canHash(left))
                    .map(
                        left ->
                            hinted(
                                JoinStrategy.SHUFFLED_HASH,
                                left,
                                "to hash the " + nameOf(left) + " side")))
        .or(this::hintedProduct);
  }

  private Optional<JoinExec> bySize() {
    Optional<Boolean> small =
        side(left -> isSmall(left) && JoinStrategy.canBroadcast(join.type(), left));
    if (small.isPresent()) {
      return small.map(left -> chosen(JoinStrategy.BROADCAST_HASH, left, smallness(left) + "."));
    }
    Optional<Boolean> hashed = side(left -> canHash(left) && (suitsHash(left) || !canMerge()));
    if (hashed.isPresent()) {
      String why = canMerge() ? "sort-merge joins are not preferred" : "the rows cannot be merged";
      return hashed.map(
          left ->
              chosen(
                  JoinStrategy.SHUFFLED_HASH,
                  left,
                  whyNoBroadcast()
                      + ", and "
                      + why
                      + ", so the "
                      + nameOf(left)
                      + " side is hashed."));
    }
    return canMerge()
        ? Optional.of(
            chosen(
                JoinStrategy.SORT_MERGE,
                false,
                whyNoBroadcast() + ", so both sides are shuffled and sorted."))
        : Optional.empty();
  }

  private JoinExec withoutKeys() {
    boolean symmetric = join.type().isInner() || join.type() == JoinType.FULL;
    boolean usualLeft = symmetric ? leftBytes < rightBytes : join.type() == JoinType.RIGHT;
    String start = "The condition has no equality between the sides. ";
    return loopSide(left -> hasHint(left, JoinHint.BROADCAST), usualLeft)
        .map(
            left ->
                hinted(
                    JoinStrategy.NESTED_LOOP, left, "to broadcast the " + nameOf(left) + " side"))
        .or(this::hintedProduct)
        .or(
            () ->
                loopSide(this::isSmall, usualLeft)
                    .map(
                        left ->
                            chosen(JoinStrategy.NESTED_LOOP, left, start + smallness(left) + ".")))
        .orElseGet(
            () ->
                join.type().isInner()
                    ? chosen(
                        JoinStrategy.CARTESIAN,
                        false,
                        start + whyNoBroadcast() + ", so every two partitions meet.")
                    : chosen(
                        JoinStrategy.NESTED_LOOP,
                        usualLeft,
                        start
                            + "Only a nested loop can do this type of join, however large they"
                            + " are."));
  }

  private Optional<JoinExec> hintedProduct() {
    return side(left -> hasHint(left, JoinHint.SHUFFLE_REPLICATE_NL) && join.type().isInner())
        .map(_ -> hinted(JoinStrategy.CARTESIAN, false, "for a Cartesian product"));
  }

  private JoinExec notIn(JoinKey key) {
    return new JoinExec(
        JoinStrategy.BROADCAST_HASH,
        new JoinSpec(JoinType.ANTI, List.of(key), Literal.TRUE, false, true),
        join.output(),
        "NOT IN must know of every null in its list, so the list is broadcast whatever its size.",
        false,
        false);
  }

  /** Whether it is the left, of the sides that qualify. Of two, it is the smaller. */
  private Optional<Boolean> side(Predicate<Boolean> qualifies) {
    boolean smallerIsLeft = leftBytes < rightBytes;
    return Stream.of(smallerIsLeft, !smallerIsLeft).filter(qualifies).findFirst();
  }

  private Optional<Boolean> loopSide(Predicate<Boolean> qualifies, boolean usualLeft) {
    return Stream.of(usualLeft, !usualLeft)
        .filter(left -> !left || join.type() != JoinType.SINGLE)
        .filter(qualifies)
        .findFirst();
  }

  private boolean hasHint(boolean left, JoinHint hint) {
    return (left ? join.hints().left() : join.hints().right()) == hint;
  }

  private boolean isSmall(boolean left) {
    return bytesOf(left) <= (double) threshold;
  }

  private boolean canMerge() {
    return join.type() != JoinType.SINGLE
        && parts.keys().stream().allMatch(key -> key.left().type().isOrderable());
  }

  private boolean canHash(boolean left) {
    return !left || (join.type().hasRightColumns() && join.type() != JoinType.SINGLE);
  }

  private boolean suitsHash(boolean left) {
    return !settings.get(SqlSettings.PREFER_SORT_MERGE)
        && bytesOf(left) < (double) threshold * settings.get(SqlSettings.SHUFFLE_PARTITIONS)
        && bytesOf(left) * MUCH_SMALLER <= bytesOf(!left);
  }

  private double bytesOf(boolean left) {
    return left ? leftBytes : rightBytes;
  }

  private String smallness(boolean left) {
    return "The "
        + nameOf(left)
        + " side ("
        + sizeOf(left)
        + ") is within the broadcast threshold of "
        + Text.bytes(threshold);
  }

  private String whyNoBroadcast() {
    if (threshold < 0) {
      return "Broadcasting is switched off";
    }
    if (isSmall(true) || isSmall(false)) {
      return "A " + join.type() + " join cannot broadcast its " + nameOf(isSmall(true)) + " side";
    }
    return "Neither the left side ("
        + sizeOf(true)
        + ") nor the right ("
        + sizeOf(false)
        + ") is within the broadcast threshold of "
        + Text.bytes(threshold);
  }

  private String sizeOf(boolean left) {
    // Estimates that start from an unknown size stay far above any real one.
    return bytesOf(left) > (double) (Source.UNKNOWN_SIZE >> Short.SIZE)
        ? "size unknown"
        : "about " + Text.bytes((long) bytesOf(left));
  }

  private JoinExec hinted(JoinStrategy strategy, boolean buildLeft, String wish) {
    return new JoinExec(
        strategy,
        specFor(strategy, buildLeft),
        join.output(),
        "A hint asks " + wish + ".",
        true,
        false);
  }

  private JoinExec chosen(JoinStrategy strategy, boolean buildLeft, String reason) {
    return new JoinExec(
        strategy, specFor(strategy, buildLeft), join.output(), reason, false, false);
  }

  private JoinSpec specFor(JoinStrategy strategy, boolean buildLeft) {
    if (strategy == JoinStrategy.NESTED_LOOP || strategy == JoinStrategy.CARTESIAN) {
      return new JoinSpec(join.type(), List.of(), join.condition(), buildLeft, false);
    }
    var spec =
        new JoinSpec(
            join.type(),
            parts.keys(),
            Functions.under(settings).and(parts.rest()),
            buildLeft,
            false);
    return strategy == JoinStrategy.SORT_MERGE ? spec.forMerge() : spec;
  }

  private static String nameOf(boolean left) {
    return left ? "left" : "right";
  }
}
