package dev.kindling.engine.ops;

import dev.kindling.engine.data.Group;
import java.util.Collection;
import java.util.List;

/** The values of one key in each RDD of a cogroup. */
public record Sides(List<Group<Object>> groups) {
  /** The values from the RDD in this place, whose type the caller knows. */
  @SuppressWarnings("unchecked")
  public <V> Collection<V> get(int side) {
    return (Collection<V>) groups.get(side);
  }
}
