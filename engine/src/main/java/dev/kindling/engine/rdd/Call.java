package dev.kindling.engine.rdd;

import dev.kindling.profile.event.CallSite;
import org.jspecify.annotations.Nullable;

/** One call of the API. The RDDs that it makes show as one operator, so it equals only itself. */
public final class Call {
  private final Driver driver;
  private final String name;
  private final @Nullable CallSite site;

  public Call(Driver driver, String name, @Nullable CallSite site) {
    this.driver = driver;
    this.name = name;
    this.site = site;
  }

  public Driver driver() {
    return driver;
  }

  public String name() {
    return name;
  }

  public @Nullable CallSite site() {
    return site;
  }

  /** Such as "map at cell 3, line 2". */
  @Override
  public String toString() {
    return site == null ? name : name + " at " + site.describe();
  }
}
