package dev.kindling.engine.sql.plan;

/** Drops the first rows. */
public record Offset(int rows, Plan input) implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Offset(rows, other);
  }

  @Override
  public String describe() {
    return "Offset " + rows;
  }
}
