package dev.kindling.api.engine;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.LiveApplication;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a kernel gives its engine. */
public interface EngineHost {
  /** Takes an event from any thread, without blocking. */
  void report(Event event);

  /** The loader of the classes that cells declare. */
  ClassLoader cellClasses();

  /**
   * A class's name or descriptor, which any kernel may have saved, with a class that a cell
   * declared replaced by the one that has that name in this kernel's cells now.
   */
  default String presentClassName(String saved) {
    return saved;
  }

  /** The innermost line of a cell on the calling thread's stack. */
  Optional<CallSite> callSite();

  /** The line of a cell or a program behind a place that Spark names, as in "Job.java:12". */
  default Optional<CallSite> callSite(String file, int line) {
    return Optional.empty();
  }

  /** From now on, writes each cell class into this folder too, for executors in other JVMs. */
  default void publishCellClasses(Path folder) {}

  /** Tells which application runs now, or with null that it has ended. */
  default void applicationChanged(@Nullable LiveApplication application) {}
}
