package dev.kindling.bridge;

import java.util.function.Consumer;
import org.apache.spark.SparkFirehoseListener;
import org.apache.spark.scheduler.SparkListenerEvent;

/** The listener that Spark makes for each context, as {@code spark.extraListeners} asks it to. */
public final class KindlingListener extends SparkFirehoseListener {
  static final String PROPERTY = "spark.extraListeners";

  /** Spark calls the constructor, so this is the only way to hand it anything. */
  private static volatile Consumer<SparkListenerEvent> feed = _ -> {};

  static void feed(Consumer<SparkListenerEvent> consumer) {
    feed = consumer;
  }

  @Override
  public void onEvent(SparkListenerEvent event) {
    feed.accept(event);
  }
}
