package dev.kindling.engine.scheduler;

import dev.kindling.api.engine.EngineHost;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import java.util.Optional;

/** The host of a cluster that nobody watches. */
public final class SilentHost implements EngineHost {
  private final ClassLoader classes = Thread.currentThread().getContextClassLoader();

  @Override
  public void report(Event event) {}

  @Override
  public ClassLoader cellClasses() {
    return classes;
  }

  @Override
  public Optional<CallSite> callSite() {
    return Optional.empty();
  }
}
