package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.SqlType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A resolved expression. Two that are equal compute the same, if they are deterministic. */
public sealed interface Expr extends Argument
    permits Literal,
        Named,
        Apply,
        Lambda,
        AggregateCall,
        Ranking,
        WindowCall,
        GeneratorCall,
        Subquery,
        OuterReference {
  SqlType type();

  /** What its schema says. Nothing that runs may rely on it. */
  boolean nullable();

  /** A subquery's plan is not among them. */
  default List<Expr> children() {
    return List.of();
  }

  /** The same node over as many other children, of the same types. */
  default Expr withChildren(List<Expr> children) {
    return this;
  }

  /** The very same object, if no child changes. */
  default Expr mapChildren(UnaryOperator<Expr> change) {
    List<Expr> before = children();
    List<Expr> after = Trees.mapped(before, change);
    return Trees.same(before, after) ? this : withChildren(after);
  }

  /** Changes the children first, and then the node that they make. */
  default Expr transformUp(UnaryOperator<Expr> change) {
    return change.apply(mapChildren(child -> child.transformUp(change)));
  }

  /** Replaces the topmost nodes for which the function gives anything. */
  default Expr replace(Function<Expr, @Nullable Expr> replacement) {
    Expr replaced = replacement.apply(this);
    return replaced != null ? replaced : mapChildren(child -> child.replace(replacement));
  }

  default boolean anyMatch(Predicate<Expr> test) {
    if (test.test(this)) {
      return true;
    }
    for (Expr child : children()) {
      if (child.anyMatch(test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it has more nodes than that. It counts no further. */
  default boolean isLargerThan(int nodes) {
    var seen = new AtomicInteger();
    return anyMatch(_ -> seen.incrementAndGet() > nodes);
  }

  /** Visits it and all below it, parents first. */
  default void forEach(Consumer<Expr> visitor) {
    visitor.accept(this);
    for (Expr child : children()) {
      child.forEach(visitor);
    }
  }

  /** The columns of its operator's input that it reads, also from inside a subquery. */
  default Set<Attribute> references() {
    Set<Attribute> found = new LinkedHashSet<>();
    addReferences(found);
    return found;
  }

  default void addReferences(Set<Attribute> found) {
    for (Expr child : children()) {
      child.addReferences(found);
    }
  }

  default boolean isDeterministic() {
    return !anyMatch(
        node -> node instanceof Apply call && call.operation().has(Operation.Trait.RANDOM));
  }

  /** Whether it has one value for all rows, which can be computed while planning. */
  default boolean isConstant() {
    return false;
  }
}
