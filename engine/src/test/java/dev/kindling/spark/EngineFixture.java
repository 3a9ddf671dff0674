package dev.kindling.spark;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.EngineProvider;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.spark.api.java.JavaRDD;
import dev.kindling.spark.api.java.JavaSparkContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** Gives each test an engine of its own, and keeps the events that it reports. */
@Timeout(120)
abstract class EngineFixture implements EngineHost {
  private final Map<Class<?>, Error> errors = new ConcurrentHashMap<>();
  private final Queue<Event> events = new ConcurrentLinkedQueue<>();
  final Engine engine =
      ServiceLoader.load(EngineProvider.class).findFirst().orElseThrow().start(this);
  final JavaSparkContext sc = new JavaSparkContext();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  @Override
  public void report(Event event) {
    Error error = errors.remove(event.getClass());
    if (error != null) {
      throw error;
    }
    events.add(event);
  }

  /** Has the report of the next such event throw. */
  void failOnce(Class<? extends Event> type, Error error) {
    errors.put(type, error);
  }

  @Override
  public ClassLoader cellClasses() {
    return getClass().getClassLoader();
  }

  @Override
  public Optional<CallSite> callSite() {
    return Optional.of(new CallSite("id", "cell 1", 2));
  }

  <E extends Event> List<E> events(Class<E> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  JavaRDD<Integer> numbers(int count, int partitions) {
    return sc.parallelize(IntStream.range(0, count).boxed().toList(), partitions);
  }
}
