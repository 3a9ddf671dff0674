package dev.kindling.kernel.lesson;

import com.sun.source.tree.Tree;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.draft.Draft;
import java.util.List;

/** A problem, and the stretch of the cell in which it says more than the compiler's errors do. */
record Finding(Problem problem, int from, int to, Effect effect) {
  /** What becomes of the cell when it runs. */
  enum Effect {
    /** It does not compile, and no lesson says more than the compiler does. */
    COMPILERS_OWN,
    DOES_NOT_COMPILE,
    THROWS,
    /** It runs, but does not do what it seems to, or would not on Spark. */
    MISLEADS;

    boolean stopsTheCompiler() {
      return this == COMPILERS_OWN || this == DOES_NOT_COMPILE;
    }
  }

  /** A problem at one tree, which explains the errors in another. */
  static Finding at(Tree place, Tree whole, Draft draft, String message, List<Fix> fixes) {
    return new Finding(
        new Problem(draft.start(place), draft.end(place), message, fixes),
        draft.start(whole),
        draft.end(whole),
        draft.mistakesIn(whole).isEmpty() ? Effect.MISLEADS : Effect.DOES_NOT_COMPILE);
  }

  /** A problem that stands in for no other. */
  static Finding of(Problem problem, Effect effect) {
    return new Finding(problem, problem.start(), problem.end(), effect);
  }

  boolean covers(int position) {
    return from <= position && position < to;
  }
}
