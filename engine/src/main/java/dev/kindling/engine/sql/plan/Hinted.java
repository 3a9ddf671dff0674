package dev.kindling.engine.sql.plan;

/** A hint for the nearest join above. The optimizer moves it there. */
public record Hinted(JoinHint hint, Plan input) implements Plan.Unary {
  @Override
  public Plan withInput(Plan other) {
    return new Hinted(hint, other);
  }

  @Override
  public String describe() {
    return "ResolvedHint " + hint;
  }
}
