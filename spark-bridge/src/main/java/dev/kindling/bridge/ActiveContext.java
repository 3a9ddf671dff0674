package dev.kindling.bridge;

import java.util.Optional;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import scala.jdk.javaapi.OptionConverters;

/** The one context that a JVM can have, whoever started it. */
final class ActiveContext {
  private ActiveContext() {}

  static Optional<SparkContext> get() {
    return OptionConverters.toJava(SparkContext$.MODULE$.getActive())
        .filter(context -> !context.isStopped());
  }
}
