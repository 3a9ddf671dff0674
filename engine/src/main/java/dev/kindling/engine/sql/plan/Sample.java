package dev.kindling.engine.sql.plan;

/** Keeps the rows whose random number lies between two bounds, or repeats rows that often. */
public record Sample(double lower, double upper, boolean withReplacement, long seed, Plan input)
    implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Sample(lower, upper, withReplacement, seed, other);
  }

  @Override
  public String describe() {
    return "Sample " + lower + ", " + upper + ", " + withReplacement + ", " + seed;
  }
}
