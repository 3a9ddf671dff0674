package dev.kindling.visualizers;

import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.visualizers.picture.RepartitionPicture.Flow;
import dev.kindling.visualizers.picture.RepartitionPicture.Origin;
import dev.kindling.visualizers.picture.RepartitionPicture.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the figures of a repartition that deals records out, and of a coalesce of neighbours. */
final class Moves {
  private Moves() {}

  static RepartitionPicture of(int target, Integer... sizes) {
    return of(target, List.of(sizes), index -> Character.toString('a' + index % 26));
  }

  static RepartitionPicture of(int target, List<Integer> sizes, IntFunction<String> text) {
    int total = sizes.stream().mapToInt(Integer::intValue).sum();
    boolean few = total <= RepartitionPicture.MAX_RECORDS;
    List<List<String>> records = new ArrayList<>();
    int seen = 0;
    for (int size : few ? sizes : List.<Integer>of()) {
      records.add(IntStream.range(seen, seen + size).mapToObj(text).toList());
      seen += size;
    }
    int merged = Math.min(target, sizes.size());
    return new RepartitionPicture(
        target,
        sizes.stream().map(Long::valueOf).toList(),
        records,
        run(sizes, target, (partition, position) -> (partition + position) % target, true, few),
        run(sizes, merged, (partition, _) -> partition * merged / sizes.size(), false, few));
  }

  private static Run run(
      List<Integer> sizes, int count, IntBinaryOperator place, boolean wide, boolean few) {
    List<List<Origin>> after = Stream.<List<Origin>>generate(ArrayList::new).limit(count).toList();
    Map<List<Integer>, Long> moved = new LinkedHashMap<>();
    long total = 0;
    for (int partition = 0; partition < sizes.size(); partition++) {
      for (int position = 0; position < sizes.get(partition); position++) {
        int to = place.applyAsInt(partition, position);
        after.get(to).add(new Origin(partition, position));
        int fromLane = RepartitionPicture.laneOf(partition, sizes.size());
        moved.merge(List.of(fromLane, RepartitionPicture.laneOf(to, count)), 1L, Long::sum);
        total++;
      }
    }
    List<Flow> flows = new ArrayList<>();
    moved.forEach(
        (lanes, records) -> flows.add(new Flow(lanes.getFirst(), lanes.getLast(), records)));
    return new Run(
        wide ? total : 0,
        wide ? 2 : 1,
        wide ? sizes.size() : count,
        after.stream().map(origins -> (long) origins.size()).toList(),
        flows,
        few ? after : List.of());
  }
}
