package dev.kindling.engine.data;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import org.jspecify.annotations.Nullable;

/** A record that carries many rows. Wherever records are counted, it counts as its rows. */
public interface Bulk extends Shared {
  /** Reads what {@link Bulk#writeTo} wrote. */
  @FunctionalInterface
  interface Reader {
    Bulk read(Input input);
  }

  int rows();

  long heapBytes();

  /** About what its rows would take on their way to another machine. */
  long wireBytes();

  void writeTo(Output output);

  /** The same object for all records of its kind. */
  Reader reader();

  /** How many records this one counts as. */
  static int weightOf(@Nullable Object record) {
    return record instanceof Bulk bulk ? bulk.rows() : 1;
  }
}
