package dev.kindling.api.engine;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import java.util.Optional;

/** What a kernel gives its engine. */
public interface EngineHost {
  /** Takes an event from any thread, without blocking. */
  void report(Event event);

  /** The loader of the classes that cells declare. */
  ClassLoader cellClasses();

  /** The innermost line of a cell on the calling thread's stack. */
  Optional<CallSite> callSite();
}
