package dev.kindling.spark.sql.types;

import java.io.Serializable;

/** What a field says about itself. On the embedded engine, that is always nothing. */
public final class Metadata implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Metadata EMPTY = new Metadata();

  private Metadata() {}

  public static Metadata empty() {
    return EMPTY;
  }

  @Override
  public String toString() {
    return "{}";
  }
}
