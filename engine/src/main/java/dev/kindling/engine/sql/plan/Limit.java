package dev.kindling.engine.sql.plan;

/** Keeps the first rows: of all if it is global, and otherwise of each partition. */
public record Limit(int rows, boolean global, Plan input) implements Plan.Unary {
  /** As on Spark, a limit is a global one over a local one. */
  public static Limit of(int rows, Plan input) {
    return new Limit(rows, true, new Limit(rows, false, input));
  }

  @Override
  public Plan withInput(Plan other) {
    return new Limit(rows, global, other);
  }

  @Override
  public String describe() {
    return (global ? "GlobalLimit " : "LocalLimit ") + rows;
  }
}
