package dev.kindling.engine.rdd;

import dev.kindling.profile.event.CallSite;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of the API. The RDDs that it makes show as one operator, so it equals only itself. */
public final class Call {
  /** The local property with which the user puts other words in place of a call and its site. */
  public static final String LABEL = "callSite.short";

  private final Driver driver;
  private final String name;
  private final @Nullable CallSite site;
  private final Map<String, String> properties;
  private final Supplier<Map<String, String>> settings;
  private volatile IntConsumer jobListener = _ -> {};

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

  /** Has the listener told the id of each job that this call starts. It must be quick. */
  public void onJobStart(IntConsumer listener) {
    jobListener = jobListener.andThen(listener);
  }

  /** Called by the cluster, once the job can be cancelled. */
  public void jobStarted(int jobId) {
    jobListener.accept(jobId);
  }

  /** Another call from the same place. */
  public Call renamed(String other) {
    return new Call(driver, other, site, properties, settings);
  }

  /** Such as "map at cell 3, line 2". */
  @Override
  public String toString() {
    return properties.getOrDefault(LABEL, site == null ? name : name + " at " + site.describe());
  }
}
