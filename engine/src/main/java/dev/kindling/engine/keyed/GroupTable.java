package dev.kindling.engine.keyed;

import dev.kindling.engine.data.Column;
import dev.kindling.engine.data.Group;
import dev.kindling.engine.data.KeyIndex;
import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.serial.Gauge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of each key, from each of several sides. They are kept in the order in which they
 * came, and sorted into groups at the end, so that no key needs objects of its own.
 */
final class GroupTable<K> implements KeyTable<K, List<Group<Object>>> {
  private static final int BYTES_PER_KEY = 56;
  private static final int BYTES_PER_VALUE = 16;

  private final KeyIndex<K> keys = new KeyIndex<>();
  private final Gauge gauge = new Gauge();
  private final Gauge keyGauge = new Gauge();
  private final List<Side> sides = new ArrayList<>();

  GroupTable(int sideCount) {
    while (sides.size() < sideCount) {
      sides.add(new Side());
    }
  }

  void addAll(int side, PairBatch<K, Object> pairs) {
    int known = keys.size();
    int[] numbers = pairs.numberIn(keys);
    for (int number = known; number < keys.size(); number++) {
      K key = keys.key(number);
      Refusal.ifArrayKey(key);
      keyGauge.add(key);
      keyGauge.addBytes(BYTES_PER_KEY);
    }
    Side target = sides.get(side);
    for (int place = 0; place < pairs.size(); place++) {
      target.add(numbers[place], pairs.value(place));
      gauge.add(pairs.value(place));
      gauge.addBytes(BYTES_PER_VALUE);
    }
  }

  @Override
  public int size() {
    return keys.size();
  }

  @Override
  public K key(int number) {
    return keys.key(number);
  }

  @Override
  public List<Group<Object>> result(int number) {
    if (sides.size() == 1) {
      return List.of(sides.getFirst().group(number));
    }
    List<Group<Object>> groups = new ArrayList<>(sides.size());
    for (Side side : sides) {
      groups.add(side.group(number));
    }
    return groups;
  }

  @Override
  public long bytes() {
    return gauge.bytes() + keyGauge.bytes();
  }

  private final class Side {
    private final Column<Object> values = new Column<>();

    /** The number of each value's key, until the values are sorted. */
    private int[] owners = new int[16];

    /** Where each key's values end, once they are sorted. */
    private int @Nullable [] ends;

    void add(int number, Object value) {
      if (values.size() == owners.length) {
        owners = Arrays.copyOf(owners, 2 * owners.length);
      }
      owners[values.size()] = number;
      values.add(value);
    }

    Group<Object> group(int number) {
      if (ends == null) {
        ends = sortByKey();
      }
      int start = number == 0 ? 0 : ends[number - 1];
      values.readAhead(start);
      return Group.of(values, start, ends[number]);
    }

    /** A counting sort, which keeps each key's values in their order. */
    private int[] sortByKey() {
      int[] next = new int[keys.size() + 1];
      for (int place = 0; place < values.size(); place++) {
        next[owners[place] + 1]++;
      }
      for (int number = 1; number < next.length; number++) {
        next[number] += next[number - 1];
      }
      int[] from = new int[values.size()];
      for (int place = 0; place < from.length; place++) {
        from[next[owners[place]]++] = place;
      }
      values.reorder(from);
      owners = new int[0];
      return next;
    }
  }
}
