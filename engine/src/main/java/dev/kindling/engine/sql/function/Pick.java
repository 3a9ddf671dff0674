package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.vector.Values;
import org.jspecify.annotations.Nullable;

/** The value from one of a group's rows. */
final class Pick implements Summary<Pick> {
  private static final long serialVersionUID = 1;

  private final Rule rule;
  private final boolean skipsNulls;
  private boolean found;

  @SuppressWarnings("serial")
  private @Nullable Object value;

  @SuppressWarnings("serial")
  private @Nullable Object key;

  /** Which row it takes. The last two go by a second argument, and take the later of equals. */
  enum Rule {
    FIRST,
    LAST,
    LEAST,
    GREATEST
  }

  Pick(Rule rule, boolean skipsNulls) {
    this.rule = rule;
    this.skipsNulls = skipsNulls;
  }

  @Override
  public void add(Args args) {
    int decisive = args.size() - 1;
    if (!skipsNulls || !args.isNull(decisive)) {
      offer(args.orNull(0), args.orNull(decisive));
    }
  }

  @Override
  public void merge(Pick other) {
    if (other.found) {
      offer(other.value, other.key);
    }
  }

  @Nullable Object value() {
    return value;
  }

  private void offer(@Nullable Object candidate, @Nullable Object candidateKey) {
    boolean wins =
        !found
            || switch (rule) {
              case FIRST -> false;
              case LAST -> true;
              case LEAST -> Values.compare(candidateKey, key) <= 0;
              case GREATEST -> Values.compare(candidateKey, key) >= 0;
            };
    if (wins) {
      found = true;
      value = candidate;
      key = candidateKey;
    }
  }
}
