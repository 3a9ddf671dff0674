package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.launch.KernelCommand;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * What the models need from outside.
 *
 * @param ui runs tasks on the UI thread, in order
 * @param disk runs tasks that read or write files, in order
 * @param notices shows the user a message
 */
public record Services(
    KernelCommand kernel, Executor ui, Executor disk, Dialogs dialogs, Consumer<String> notices) {
  /** Work on files that has no result. */
  public interface Chore {
    void run() throws Exception;
  }

  /** These services, with the messages going elsewhere. */
  Services telling(Consumer<String> others) {
    return new Services(kernel, ui, disk, dialogs, others);
  }

  /** Does a chore on the disk's thread, and tells why if it fails. */
  public void inBackground(Chore chore) {
    var _ =
        onDisk(
            () -> {
              chore.run();
              return true;
            });
  }

  /** Does work on the disk's thread. Gives its result on the UI thread, or tells why it failed. */
  public <T> CompletableFuture<Optional<T>> onDisk(Callable<T> work) {
    var result = new CompletableFuture<Optional<T>>();
    disk.execute(
        () -> {
          try {
            T value = work.call();
            ui.execute(() -> result.complete(Optional.of(value)));
          } catch (Exception problem) {
            ui.execute(
                () -> {
                  notices.accept(requireNonNullElse(problem.getMessage(), problem.toString()));
                  result.complete(Optional.empty());
                });
          }
        });
    return result;
  }
}
