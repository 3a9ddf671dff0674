package dev.kindling.engine.trace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.kindling.api.cell.ValueText;
import dev.kindling.engine.data.Text;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.Shuffle;
import dev.kindling.engine.storage.BlockId;
import dev.kindling.profile.trail.Trail;
import dev.kindling.profile.trail.Trail.Link;
import dev.kindling.profile.trail.Trail.Origin;
import dev.kindling.profile.trail.Trail.Part;
import dev.kindling.profile.trail.Trail.Step;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns a traced record into a trail, with one step for all the RDDs that one call made. */
final class TrailBuilder {
  private static final int MAX_PARTS = 12;
  private static final int MAX_TEXTS = 24;
  private static final int MAX_TEXT_LENGTH = 120;

  /** By id, which puts each RDD after its parents. */
  private final NavigableMap<Integer, Stop> stops = new TreeMap<>();

  /** The records on the way that a call gave. */
  private static final class Stop {
    final Rdd<?> rdd;
    final SortedMap<Integer, Set<Traced>> records = new TreeMap<>();
    final Map<Integer, Set<BlockId>> origins = new HashMap<>();
    final Set<Integer> inputs = new LinkedHashSet<>();
    final Set<Integer> shuffled = new LinkedHashSet<>();
    Link link;

    Stop(Rdd<?> rdd) {
      this.rdd = rdd;
      link = rdd.saved() != null || rdd.inputs().isEmpty() ? Link.SOURCE : Link.RECORD;
    }
  }

  private TrailBuilder() {}

  static Trail of(Traced record) {
    var builder = new TrailBuilder();
    builder.add(record);
    for (Integer id = record.rdd.id(); id != null; id = builder.stops.lowerKey(id)) {
      Stop stop = requireNonNull(builder.stops.get(id));
      stop.records.forEach((partition, records) -> builder.addSources(stop, partition, records));
    }
    return new Trail(builder.stops.values().stream().map(builder::stepOf).toList());
  }

  private void add(Traced record) {
    stops
        .computeIfAbsent(record.rdd.id(), _ -> new Stop(record.rdd))
        .records
        .computeIfAbsent(
            record.partition, _ -> new TreeSet<>(Comparator.comparingInt(each -> each.order)))
        .add(record);
  }

  /** Goes back through the call's own RDDs. Many records may share their sources. */
  private void addSources(Stop stop, int partition, Set<Traced> records) {
    Set<Traced.Sources> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<BlockId> origins = stop.origins.computeIfAbsent(partition, _ -> new LinkedHashSet<>());
    Deque<Traced> pending = new ArrayDeque<>(records);
    while (!pending.isEmpty()) {
      Traced inner = pending.remove();
      if (!seen.add(inner.sources)) {
        continue;
      }
      stop.link = widest(stop.link, inner.sources.derivation());
      for (Traced source : inner.sources.all()) {
        if (source.rdd.call().equals(stop.rdd.call())) {
          pending.add(source);
        } else {
          add(source);
          origins.add(new BlockId(source.rdd.id(), source.partition));
          stop.inputs.add(source.rdd.id());
          if (isShuffledWithinCall(source.rdd, stop.rdd)) {
            stop.shuffled.add(source.rdd.id());
          }
        }
      }
    }
  }

  /** Whether a shuffle lies between an input of a call and one of the call's RDDs. */
  private static boolean isShuffledWithinCall(Rdd<?> input, Rdd<?> rdd) {
    for (Dependency dependency : rdd.inputs()) {
      Rdd<?> parent = dependency.parent();
      if (dependency instanceof Shuffle
          ? reads(parent, input, rdd.call())
          : parent.call().equals(rdd.call()) && isShuffledWithinCall(input, parent)) {
        return true;
      }
    }
    return false;
  }

  private static boolean reads(Rdd<?> rdd, Rdd<?> input, Call call) {
    return rdd.equals(input)
        || (rdd.call().equals(call)
            && rdd.parents().stream().anyMatch(parent -> reads(parent, input, call)));
  }

  private static Link widest(Link soFar, Derivation derivation) {
    return switch (derivation) {
      case STREAMED, PAIRED, SORTED, JOINED -> soFar;
      case KEYED, DEDUPLICATED -> soFar == Link.PARTITION ? soFar : Link.KEY;
      case OPAQUE -> Link.PARTITION;
    };
  }

  private Step stepOf(Stop stop) {
    Call call = requireNonNullElse(stop.rdd.saved(), stop.rdd).call();
    return new Step(
        call.name(),
        call.site(),
        stop.link,
        stop.inputs.stream().map(this::placeOf).toList(),
        stop.shuffled.stream().map(this::placeOf).toList(),
        stop.records.entrySet().stream()
            .limit(MAX_PARTS)
            .map(part -> partOf(stop, part.getKey(), part.getValue()))
            .toList(),
        stop.records.values().stream().mapToInt(Set::size).sum(),
        stop.records.size());
  }

  private Part partOf(Stop stop, int partition, Set<Traced> records) {
    return new Part(
        partition,
        records.stream()
            .limit(MAX_TEXTS)
            .map(each -> Text.oneLine(ValueText.of(each.record), MAX_TEXT_LENGTH))
            .toList(),
        records.size(),
        stop.origins.getOrDefault(partition, Set.of()).stream()
            .map(origin -> new Origin(placeOf(origin.rddId()), origin.partition()))
            .toList());
  }

  private int placeOf(int rddId) {
    return stops.headMap(rddId).size();
  }
}
