package dev.kindling.engine.sql.optimizer.rule;

import dev.kindling.engine.sql.plan.Plan;
import java.util.Optional;

/** One rewrite, which looks at one node. The optimizer walks the tree. */
public interface Rule {
  /** A plan with the same rows and columns, or nothing if the rule does not apply here. */
  Optional<Plan> rewrite(Plan plan, Toolbox tools);

  /** What it does, in a sentence for someone who watches it. */
  String purpose();

  default String name() {
    return getClass().getSimpleName();
  }

  /** Which nodes it is shown, and in which order. */
  default Walk walk() {
    return Walk.TOP_DOWN;
  }

  /** An order of a tree's nodes. */
  enum Walk {
    TOP_DOWN,
    BOTTOM_UP,
    ROOT_ONLY
  }
}
