package dev.kindling.engine.trace;

import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.trace.Traced.Sources;
import dev.kindling.spark.scala.Tuple2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches what one computation reads, and so tells the sources of each record that it gives. */
final class Intake {
  private final Derivation derivation;
  private final List<Feed> feeds = new ArrayList<>();
  private final Map<Object, Sources> byKey = new HashMap<>();
  private List<Traced> latest = List.of();
  private int givenSinceLatest;
  private @Nullable Sources everything;

  Intake(Derivation derivation) {
    this.derivation = derivation;
  }

  /** Hands out an input's records. */
  Iterator<Object> open(List<Traced> input) {
    feeds.add(new Feed(input));
    return feeds.getLast();
  }

  /** What the computation meant by a record that it has just given. */
  Object restore(Object given) {
    return derivation == Derivation.SORTED ? untagged(given).record : given;
  }

  /** The sources of the record that the computation has just given. */
  Sources sourcesOf(Object given) {
    return switch (derivation) {
      case STREAMED -> Sources.of(derivation, latest);
      case PAIRED ->
          Sources.of(derivation, List.of(feeds.getFirst().last(), feeds.getLast().last()));
      case KEYED, DEDUPLICATED -> withKey(keyOf(given));
      case SORTED -> Sources.of(derivation, List.of(untagged(given)));
      case JOINED -> Sources.of(derivation, nextMatch());
      case OPAQUE -> everything();
    };
  }

  private Sources withKey(Object key) {
    if (byKey.isEmpty()) {
      for (int input = 0; input < feeds.size(); input++) {
        for (Traced each : feeds.get(input).records) {
          Sources sources = byKey.computeIfAbsent(keyOf(each.record), _ -> noneYet());
          sources.all().add(each);
          sources.byInput().get(input).add(each);
        }
      }
    }
    Sources found = byKey.get(key);
    // A key that does not equal its own copy cannot be told from the others.
    return found != null ? found : everything();
  }

  private Sources noneYet() {
    List<List<Traced>> byInput =
        Stream.<List<Traced>>generate(ArrayList::new).limit(feeds.size()).toList();
    return new Sources(derivation, new ArrayList<>(), byInput);
  }

  private Object keyOf(Object record) {
    return derivation == Derivation.KEYED ? ((Tuple2<?, ?>) record)._1 : record;
  }

  /** The right values turn fastest. A side with none stands for one placeholder, with no source. */
  private List<Traced> nextMatch() {
    List<List<Traced>> sides = latest.getFirst().sources.byInput();
    if (sides.isEmpty()) {
      return latest;
    }
    int match = givenSinceLatest++;
    int rights = Math.max(1, sides.getLast().size());
    List<Traced> matched = new ArrayList<>();
    if (!sides.getFirst().isEmpty()) {
      matched.add(sides.getFirst().get(match / rights));
    }
    if (!sides.getLast().isEmpty()) {
      matched.add(sides.getLast().get(match % rights));
    }
    return matched;
  }

  private Sources everything() {
    if (everything == null) {
      List<Traced> all = feeds.stream().flatMap(feed -> feed.records.stream()).toList();
      everything = Sources.of(Derivation.OPAQUE, all);
    }
    return everything;
  }

  private Traced untagged(Object pair) {
    return feeds.getFirst().records.get((Integer) ((Tuple2<?, ?>) pair)._2);
  }

  private final class Feed implements Iterator<Object> {
    private final List<Traced> records;
    private int next;

    Feed(List<Traced> records) {
      this.records = records;
    }

    Traced last() {
      return records.get(next - 1);
    }

    @Override
    public boolean hasNext() {
      return next < records.size();
    }

    /** A sort never looks at values, so it gets each pair's position in place of its value. */
    @Override
    public Object next() {
      if (!hasNext()) {
        throw new NoSuchElementException("The partition has no more records");
      }
      int position = next++;
      latest = List.of(last());
      givenSinceLatest = 0;
      Object record = Traced.copyOf(last().record);
      return derivation == Derivation.SORTED
          ? new Tuple2<>(((Tuple2<?, ?>) record)._1, position)
          : record;
    }
  }
}
