package dev.kindling.engine.sql.function;

import java.io.Serializable;

/** What an aggregate knows of one group's rows. It crosses shuffles, so it holds only data. */
interface Summary<S extends Summary<S>> extends Serializable {
  /** Arguments may be null. */
  void add(Args args);

  /** Adds the rows of another, which came later, and leaves that one as it is. */
  void merge(S other);

  /** About how much heap it holds. */
  default long bytes() {
    return 64;
  }
}
