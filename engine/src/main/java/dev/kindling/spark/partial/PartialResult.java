package dev.kindling.spark.partial;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Unchecked;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** What an action knew when its time was up. Its job goes on, to give the final value. */
public class PartialResult<R> {
  private final R initialValue;
  private final boolean isFinal;
  private final CompletableFuture<R> finalValue = new CompletableFuture<>();

  public PartialResult(R initialValue, boolean isFinal) {
    this.initialValue = initialValue;
    this.isFinal = isFinal;
    if (isFinal) {
      finalValue.complete(initialValue);
    }
  }

  public R initialValue() {
    return initialValue;
  }

  public boolean isInitialValueFinal() {
    return isFinal;
  }

  /** Waits for the job to end. */
  public R getFinalValue() {
    try {
      return finalValue.get();
    } catch (ExecutionException e) {
      throw Unchecked.rethrow(requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Called by the job, as it succeeds. */
  public void setFinalValue(R value) {
    finalValue.complete(value);
  }

  /** Called by the job, as it fails. */
  public void setFailure(Exception failure) {
    finalValue.completeExceptionally(failure);
  }

  @Override
  public String toString() {
    return finalValue.state() == Future.State.SUCCESS
        ? "(final: " + finalValue.resultNow() + ")"
        : "(partial: " + initialValue + ")";
  }
}
