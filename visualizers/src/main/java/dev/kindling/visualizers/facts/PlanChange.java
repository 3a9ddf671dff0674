package dev.kindling.visualizers.facts;

import dev.kindling.profile.plan.PlanNode;
import dev.kindling.profile.plan.PlanTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a rule did to a plan. Operators are told apart by their lines. */
public final class PlanChange {
  /** What became of one operator. */
  public enum Kind {
    KEPT,
    /** Its line is the same, and both what it reads and what reads it are other. */
    MOVED,
    /** It takes the place of an operator with its name. */
    REWRITTEN,
    ADDED
  }

  private final List<Kind> kinds = new ArrayList<>();
  private final Map<Integer, PlanNode> earlier = new HashMap<>();
  private final List<PlanNode> removed;

  /** Compares two plans. */
  public PlanChange(PlanTree before, PlanTree after) {
    Set<Integer> unmatched =
        IntStream.range(0, before.size()).boxed().collect(Collectors.toCollection(TreeSet::new));
    for (int place = 0; place < after.size(); place++) {
      String line = after.node(place).line();
      Optional<Integer> same = take(unmatched, old -> before.node(old).line().equals(line));
      boolean moved = same.isPresent() && hasMoved(before, same.get(), after, place);
      kinds.add(moved ? Kind.MOVED : same.isPresent() ? Kind.KEPT : Kind.ADDED);
    }
    for (int place = 0; place < after.size(); place++) {
      String name = after.node(place).name();
      Optional<Integer> namesake =
          kinds.get(place) == Kind.ADDED
              ? take(unmatched, old -> before.node(old).name().equals(name))
              : Optional.empty();
      if (namesake.isPresent()) {
        kinds.set(place, Kind.REWRITTEN);
        earlier.put(place, before.node(namesake.get()));
      }
    }
    removed = before.cut() ? List.of() : unmatched.stream().map(before::node).toList();
  }

  /** Of the operator at this position in the later plan. */
  public Kind kindAt(int place) {
    return kinds.get(place);
  }

  /** What a rewritten operator was. */
  public Optional<PlanNode> earlierAt(int place) {
    return Optional.ofNullable(earlier.get(place));
  }

  /** The operators that are gone. */
  public List<PlanNode> removed() {
    return removed;
  }

  private static Optional<Integer> take(Set<Integer> places, Predicate<Integer> test) {
    Optional<Integer> found = places.stream().filter(test).findFirst();
    found.ifPresent(places::remove);
    return found;
  }

  private static boolean hasMoved(PlanTree before, int old, PlanTree after, int place) {
    return !readerOf(before, old).equals(readerOf(after, place))
        && !inputsOf(before, old).equals(inputsOf(after, place));
  }

  private static String readerOf(PlanTree tree, int place) {
    return place == 0 ? "" : tree.node(tree.entries().get(place).parent()).name();
  }

  private static List<String> inputsOf(PlanTree tree, int place) {
    return tree.inputsOf(place).stream().map(input -> tree.node(input).name()).toList();
  }
}
