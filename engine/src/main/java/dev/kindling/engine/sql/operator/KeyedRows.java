package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.plan.MapGroups;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
import dev.kindling.engine.sql.vector.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands the user's function the boxed rows of each key, from sides that are sorted by it. */
public final class KeyedRows {
  private final Iterator<@Nullable Object[]> rows;
  private final int keyCount;
  private @Nullable Object @Nullable [] head;

  /** Each row has its keys first, and then its values. */
  public KeyedRows(Iterator<Batch> sorted, int keyCount) {
    rows = Rows.of(sorted);
    this.keyCount = keyCount;
    advance();
  }

  public static Iterator<@Nullable Object[]> apply(
      MapGroups.GroupsFunction function, List<KeyedRows> sides) {
    Iterator<Optional<List<@Nullable Object>>> keys =
        Stream.iterate(
                leastKey(sides), Optional::isPresent, done -> keyAfter(done.orElseThrow(), sides))
            .iterator();
    return Records.flatMap(keys, key -> call(function, key.orElseThrow(), sides));
  }

  private static Iterator<@Nullable Object[]> call(
      MapGroups.GroupsFunction function, List<@Nullable Object> key, List<KeyedRows> sides)
      throws Exception {
    List<Iterator<@Nullable Object[]>> groups = new ArrayList<>();
    for (KeyedRows side : sides) {
      groups.add(side.group(key));
    }
    return function.apply(key.toArray(), groups);
  }

  private static Optional<List<@Nullable Object>> keyAfter(
      List<@Nullable Object> done, List<KeyedRows> sides) {
    for (KeyedRows side : sides) {
      while (side.isAt(done)) {
        side.advance();
      }
    }
    return leastKey(sides);
  }

  private static Optional<List<@Nullable Object>> leastKey(List<KeyedRows> sides) {
    List<@Nullable Object> least = null;
    for (KeyedRows side : sides) {
      List<@Nullable Object> key = side.key();
      if (key != null && (least == null || Values.compare(key, least) < 0)) {
        least = key;
      }
    }
    return Optional.ofNullable(least);
  }

  private Iterator<@Nullable Object[]> group(List<@Nullable Object> key) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return isAt(key);
      }

      @Override
      public @Nullable Object[] next() {
        @Nullable Object[] row = head;
        if (row == null || !hasNext()) {
          throw new NoSuchElementException();
        }
        advance();
        return Arrays.copyOfRange(row, keyCount, row.length);
      }
    };
  }

  private @Nullable List<@Nullable Object> key() {
    return head == null ? null : Arrays.asList(head).subList(0, keyCount);
  }

  private boolean isAt(List<@Nullable Object> key) {
    return Values.compare(key(), key) == 0;
  }

  private void advance() {
    head = rows.hasNext() ? rows.next() : null;
  }
}
