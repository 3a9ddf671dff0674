package dev.kindling.spark.api.java;

import java.util.List;
import java.util.concurrent.Future;

/** The result of an action that is still running. */
public interface JavaFutureAction<T> extends Future<T> {
  /** The jobs that it has started so far, the latest first. */
  List<Integer> jobIds();
}
