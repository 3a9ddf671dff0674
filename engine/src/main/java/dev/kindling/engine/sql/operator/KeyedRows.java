package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.plan.MapGroups;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
import dev.kindling.engine.sql.vector.Values;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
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
    Iterator<List<@Nullable Object>> keys =
        Stream.iterate(leastKey(sides), Objects::nonNull, done -> keyAfter(done, sides)).iterator();
    return Records.flatMap(
        keys,
        key -> function.apply(key.toArray(), sides.stream().map(side -> side.group(key)).toList()));
  }

  private static @Nullable List<@Nullable Object> keyAfter(
      List<@Nullable Object> done, List<KeyedRows> sides) {
    for (KeyedRows side : sides) {
      while (side.isAt(done)) {
        side.advance();
      }
    }
    return leastKey(sides);
  }

  private static @Nullable List<@Nullable Object> leastKey(List<KeyedRows> sides) {
    return sides.stream()
        .map(KeyedRows::key)
        .filter(Objects::nonNull)
        .min(Values::compare)
        .orElse(null);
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
