package dev.kindling.engine.rdd;

import dev.kindling.profile.event.CallSite;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of the API. The RDDs that it makes show as one operator, so it equals only itself. */
public final class Call {
  private final Driver driver;
  private final String name;
  private final @Nullable CallSite site;
  private final Map<String, String> properties;
  private final Supplier<Map<String, String>> settings;

  /**
   * A call by a thread with these local properties.
   *
   * @param settings those of its context, as they are when asked
   */
  public Call(
      Driver driver,
      String name,
      @Nullable CallSite site,
      Map<String, String> properties,
      Supplier<Map<String, String>> settings) {
    this.driver = driver;
    this.name = name;
    this.site = site;
    this.properties = properties;
    this.settings = settings;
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

  public Map<String, String> properties() {
    return properties;
  }

  public Map<String, String> settings() {
    return settings.get();
  }

  /** Another call from the same place. */
  public Call renamed(String other) {
    return new Call(driver, other, site, properties, settings);
  }

  /** Such as "map at cell 3, line 2". */
  @Override
  public String toString() {
    return site == null ? name : name + " at " + site.describe();
  }
}
