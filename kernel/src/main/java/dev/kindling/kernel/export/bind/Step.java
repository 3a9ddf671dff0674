package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.Entry;
import java.util.Optional;

/** What a job's {@code main} holds, in order. */
public sealed interface Step {
  /** Comment lines, or a gap. */
  record Remark(String lines) implements Step {}

  /** Magics, which configure the job. */
  record Magics(Entry.Magics entry) implements Step {}

  /**
   * A statement, or a variable's declaration.
   *
   * @param sets the variable that it declares, perhaps not for the first time
   */
  record Statement(BoundCode code, Optional<CellVariable> sets, String above, String after)
      implements Step {
    /** Whether it declares again a variable that exists. */
    public boolean isRedeclaration() {
      return sets.isPresent() && !sets.get().declaration().fragment().equals(code.fragment());
    }
  }
}
