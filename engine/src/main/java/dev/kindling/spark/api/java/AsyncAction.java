package dev.kindling.spark.api.java;

import dev.kindling.engine.async.BackgroundAction;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.rdd.Call;
import dev.kindling.spark.api.java.function.Function;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** An action in the background, under the API's name for that. */
final class AsyncAction<R> extends BackgroundAction<R> implements JavaFutureAction<R> {
  private AsyncAction(Call call, Callable<R> work) {
    super(call, work);
  }

  static <T, R> JavaFutureAction<R> start(Actions<T> actions, Function<Actions<T>, R> action) {
    var started = new AsyncAction<R>(actions.call(), () -> action.call(actions));
    started.submit();
    return started;
  }

  static <T> JavaFutureAction<Void> run(Actions<T> actions, Consumer<Actions<T>> action) {
    var started =
        new AsyncAction<>(
            actions.call(), Executors.callable(() -> action.accept(actions), (Void) null));
    started.submit();
    return started;
  }
}
