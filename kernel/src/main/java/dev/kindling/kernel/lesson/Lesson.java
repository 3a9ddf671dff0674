package dev.kindling.kernel.lesson;

import com.sun.source.util.TreePath;
import dev.kindling.kernel.draft.Draft;
import java.util.Optional;

/** One common mistake, with its explanation. A new one is listed in {@link Checker}. */
interface Lesson {
  /** Looks at one tree of the cell. */
  Optional<Finding> examine(TreePath path, Draft draft);
}
