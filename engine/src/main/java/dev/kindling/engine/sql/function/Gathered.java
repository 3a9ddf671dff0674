package dev.kindling.engine.sql.function;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rows have, in order. */
final class Gathered implements Summary<Gathered> {
  private static final long serialVersionUID = 1;
  private static final int VALUE_BYTES = 40;

  private final Keeping keeping;
  private final ArrayList<@Nullable Object> items = new ArrayList<>();
  private long bytes = VALUE_BYTES;

  /** What it keeps of a row. */
  enum Keeping {
    /** The list of its arguments, unless the first is null. */
    ROWS,
    /** Its first argument, unless that is null. */
    VALUES,
    VALUES_AND_NULLS
  }

  Gathered(Keeping keeping) {
    this.keeping = keeping;
  }

  @Override
  public void add(Args args) {
    if (!args.isNull(0) || keeping == Keeping.VALUES_AND_NULLS) {
      items.add(keeping == Keeping.ROWS ? args.from(0) : args.orNull(0));
      bytes +=
          (long) VALUE_BYTES * args.size()
              + (args.orNull(0) instanceof String text
                  ? text.length()
                  : args.type(0).defaultSize());
    }
  }

  @Override
  public void merge(Gathered other) {
    items.addAll(other.items);
    bytes += other.bytes;
  }

  @Override
  public long bytes() {
    return bytes;
  }

  List<@Nullable Object> items() {
    return new ArrayList<>(items);
  }
}
