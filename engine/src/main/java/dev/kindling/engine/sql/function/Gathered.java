package dev.kindling.engine.sql.function;

import java.util.ArrayList;
import java.util.List;

/** The rows whose first argument is not null, in order. */
final class Gathered implements Summary<Gathered> {
  private static final long serialVersionUID = 1;
  private static final int VALUE_BYTES = 40;

  private final boolean wholeRows;
  private final ArrayList<Object> items = new ArrayList<>();
  private long bytes = VALUE_BYTES;

  /** Keeps either the list of a row's arguments, or just the first. */
  Gathered(boolean wholeRows) {
    this.wholeRows = wholeRows;
  }

  @Override
  public void add(Args args) {
    if (!args.isNull(0)) {
      items.add(wholeRows ? args.from(0) : args.get(0));
      bytes +=
          (long) VALUE_BYTES * args.size()
              + (args.get(0) instanceof String text ? text.length() : args.type(0).defaultSize());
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

  List<Object> items() {
    return new ArrayList<>(items);
  }
}
