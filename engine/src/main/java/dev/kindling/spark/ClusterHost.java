package dev.kindling.spark;

import dev.kindling.api.engine.EngineHost;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.spark.embedded.QueryFeed;
import dev.kindling.spark.status.StatusBoard;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The kernel as one cluster sees it, with what contexts add: a board that follows the events, and
 * jars for tasks. Not part of Spark's API.
 */
public final class ClusterHost implements EngineHost {
  private final EngineHost kernel;
  private final StatusBoard status = new StatusBoard();
  private final QueryFeed queries;
  private final Set<Path> jars = new LinkedHashSet<>();
  private @Nullable URLClassLoader withJars;

  ClusterHost(EngineHost kernel) {
    this.kernel = kernel;
    queries = new QueryFeed(kernel::report);
  }

  QueryFeed queries() {
    return queries;
  }

  public StatusBoard status() {
    return status;
  }

  /** Lets later tasks load from a jar, through their thread's context class loader. */
  synchronized void addJar(Path jar) {
    if (jars.add(jar)) {
      withJars = null;
    }
  }

  @Override
  public void report(Event event) {
    status.accept(event);
    queries.observe(event);
    kernel.report(event);
  }

  /** The kernel's loader changes with each run of a program. */
  @Override
  public synchronized ClassLoader cellClasses() {
    ClassLoader cells = kernel.cellClasses();
    if (jars.isEmpty()) {
      return cells;
    }
    if (withJars == null || !cells.equals(withJars.getParent())) {
      withJars =
          new URLClassLoader(jars.stream().map(ClusterHost::urlOf).toArray(URL[]::new), cells);
    }
    return withJars;
  }

  @Override
  public String presentClassName(String saved) {
    return kernel.presentClassName(saved);
  }

  @Override
  public Optional<CallSite> callSite() {
    return kernel.callSite();
  }

  private static URL urlOf(Path jar) {
    try {
      return jar.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
