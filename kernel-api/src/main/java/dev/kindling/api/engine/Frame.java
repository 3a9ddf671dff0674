package dev.kindling.api.engine;

import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A DataFrame or a Dataset, as a kernel sees it. */
public interface Frame {
  /** A column, with its type as {@code printSchema} and SQL name it. */
  record Field(String name, String type, boolean nullable) {}

  /** A column to sort by, counted from 0. */
  record SortKey(int column, boolean descending) {}

  List<Field> fields();

  /** Its analyzed plan, which it has had since it was made. */
  PlanTree analyzed();

  /** As Spark describes it, if it is cached. */
  Optional<String> storageLevel();

  /**
   * Its partitions, given that it only selects and filters files or local rows. An engine that
   * needs long to plan has no answer.
   */
  default OptionalInt partitionsOfScan() {
    return OptionalInt.empty();
  }

  /** Plans it afresh, which runs no job and fixes nothing for a later action. */
  QueryPlans plans();

  /**
   * Runs it for some of its rows, with each value as {@code show} writes it, but whole.
   *
   * @param order empty for the order that it has
   */
  List<List<@Nullable String>> rows(List<SortKey> order, int offset, int count);

  /** Runs it for all of its rows, written as {@link #rows} writes them. */
  void forEachRow(List<SortKey> order, Consumer<List<@Nullable String>> action);

  /** The result of SQL expressions, which name its columns {@code _0}, {@code _1} and so on. */
  Frame select(List<String> expressions);

  /** About this share of its rows, by a fixed seed. */
  Frame sample(double share);
}
