package dev.kindling.engine.sql.operator;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.LongVector;
import dev.kindling.engine.sql.vector.Values;
import dev.kindling.engine.storage.TaskMemory;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Aggregates one partition. Sorted input gives sorted output. */
public record Aggregator(
    List<Named> keys, List<AggregateStep> steps, List<Attribute> input, Workspace space) {

  /** May give a key more than once: when memory is short, it passes on what it has. */
  public Iterator<Batch> partially(Iterator<Batch> batches) {
    if (keys.isEmpty()) {
      return completely(batches);
    }
    TaskMemory.Claim claim = space.memory().claim();
    return Records.flatMap(
        Batches.rounds(batches), _ -> releasing(fill(batches, claim).drain(false), claim));
  }

  /** Gives each key once. When memory is short, partial results are sorted on disk and merged. */
  public Iterator<Batch> completely(Iterator<Batch> batches) {
    return Batches.lazily(
        () -> {
          TaskMemory.Claim claim = space.memory().claim();
          GroupTable table = fill(batches, claim);
          if (!batches.hasNext()) {
            return releasing(table.drain(false), claim);
          }
          var sorter = new Sorter(spillOrder(), space.memory());
          sorter.addAll(table.drain(true));
          claim.release();
          return Batches.lazily(() -> mergeOnDisk(batches, sorter, claim));
        });
  }

  private Iterator<Batch> mergeOnDisk(Iterator<Batch> rest, Sorter sorter, TaskMemory.Claim claim)
      throws IOException {
    sorter.spill();
    while (rest.hasNext()) {
      sorter.addAll(fill(rest, claim).drain(true));
      sorter.spill();
    }
    claim.release();
    return Records.flatMap(
        new WholeGroups(sorter.finish(), spillOrder(), space.memory()), this::merge);
  }

  private GroupTable fill(Iterator<Batch> batches, TaskMemory.Claim claim) throws IOException {
    var table = new GroupTable(keys, steps, input, space);
    boolean fits = true;
    while (fits && batches.hasNext()) {
      table.add(batches.next());
      fits = claim.covers(table.bytes()) || keys.isEmpty();
    }
    return table;
  }

  private Iterator<Batch> merge(Batch states) {
    List<AggregateStep> merging =
        steps.stream().map(step -> step.merging(step.finishes())).toList();
    var table = new GroupTable(Named.attributes(keys), merging, spilledColumns(), space);
    table.add(states);
    return table.drain(false);
  }

  private List<Attribute> spilledColumns() {
    List<Attribute> columns = Named.attributes(keys);
    steps.forEach(step -> columns.addAll(step.state()));
    return columns;
  }

  /** Keys that have no order are brought together by their hashes. */
  private Ordering spillOrder() {
    Ordering byKeys = space.ascending(Named.attributes(keys), spilledColumns());
    if (keys.stream().allMatch(key -> key.type().isOrderable())) {
      return byKeys;
    }
    return new Ordering(byKeys.orders().subList(0, 1), rows -> hashes(byKeys.keys().apply(rows)));
  }

  private static Batch hashes(Batch keys) {
    var hashes = new long[keys.size()];
    Arrays.setAll(hashes, row -> Objects.hashCode(Values.key(Arrays.asList(keys.row(row)))));
    return Batch.of(hashes.length, new LongVector(Atomic.LONG, hashes, null));
  }

  private static Iterator<Batch> releasing(Iterator<Batch> output, TaskMemory.Claim claim) {
    return Batches.followedBy(output, claim::release);
  }
}
