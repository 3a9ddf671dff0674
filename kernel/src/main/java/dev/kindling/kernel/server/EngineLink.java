package dev.kindling.kernel.server;

import dev.kindling.api.cell.VariableScope;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.kernel.bytecode.CellClasses;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.SourceMap;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the engine, and cell code in its tasks, learn from the kernel. */
record EngineLink(CellClasses classes, SourceMap sourceMap, Consumer<Event> events)
    implements EngineHost {
  @Override
  public void report(Event event) {
    events.accept(event);
  }

  @Override
  public ClassLoader cellClasses() {
    return classes.loader();
  }

  @Override
  public Optional<CallSite> callSite() {
    return sourceMap.caller().map(Place::site);
  }

  VariableScope.Driver driverFor(Engine engine) {
    return new VariableScope.Driver() {
      @Override
      public boolean inTask() {
        return engine.inTask();
      }

      @Override
      public List<VariableScope.Reachable> reachableFrom(String code) {
        return classes.reachableFrom(code);
      }
    };
  }
}
