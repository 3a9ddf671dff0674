package dev.kindling.engine.sql.plan;

import java.util.Locale;

/** What the user asks of one side of a join. */
public enum JoinHint {
  NONE,
  BROADCAST,
  MERGE,
  SHUFFLE_HASH,
  SHUFFLE_REPLICATE_NL;

  @Override
  public String toString() {
    return "(strategy=" + name().toLowerCase(Locale.ROOT) + ")";
  }
}
