package dev.kindling.spark.util;

import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.scheduler.Cluster;
import dev.kindling.engine.serial.Originals;
import dev.kindling.spark.scala.Option;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A value that tasks add to. Each task gets an empty copy, which is merged into the driver's if the
 * task succeeds. A transformation that is computed twice adds twice.
 */
@SuppressWarnings("TypeParameterNaming") // They have Spark's names.
public abstract class AccumulatorV2<IN, OUT> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Originals<AccumulatorV2<?, ?>> ORIGINALS = new Originals<>();
  private static final long UNREGISTERED = -1;

  private long id = UNREGISTERED;
  private @Nullable String name;
  private boolean isCopy;

  public abstract boolean isZero();

  public abstract AccumulatorV2<IN, OUT> copy();

  public abstract void reset();

  public abstract void add(IN value);

  public abstract void merge(AccumulatorV2<IN, OUT> other);

  public abstract OUT value();

  public AccumulatorV2<IN, OUT> copyAndReset() {
    AccumulatorV2<IN, OUT> copy = copy();
    copy.reset();
    return copy;
  }

  public final boolean isRegistered() {
    return id != UNREGISTERED;
  }

  public final long id() {
    if (!isRegistered()) {
      throw new IllegalStateException("The accumulator has not been registered");
    }
    return id;
  }

  public final Option<String> name() {
    return Option.apply(name);
  }

  /** What a context's {@code register} does. Not part of Spark's API. */
  public final void registerOnDriver(@Nullable String name) {
    if (isRegistered()) {
      throw new IllegalStateException("An accumulator cannot be registered twice");
    }
    this.name = name;
    id = ORIGINALS.register(this);
  }

  /** Sends an empty copy in place of the driver's accumulator. */
  public final Object writeReplace() {
    if (isCopy) {
      return this;
    }
    if (!isRegistered()) {
      throw new UnsupportedOperationException(
          "An accumulator must be registered before a task can use it: call"
              + " sc.sc().register(accumulator)");
    }
    AccumulatorV2<IN, OUT> empty;
    synchronized (this) {
      empty = copyAndReset();
    }
    if (!empty.isZero()) {
      throw new IllegalStateException(
          "copyAndReset must give an accumulator for which isZero is true");
    }
    empty.id = id;
    empty.name = name;
    empty.isCopy = true;
    return empty;
  }

  /** Has a copy that arrives in a task merged back when that succeeds. */
  public final Object readResolve() {
    TaskScope task = Cluster.currentTask();
    if (task != null) {
      ORIGINALS.find(id).ifPresent(original -> task.onSuccess(() -> mergeInto(original)));
    }
    return this;
  }

  @Override
  public String toString() {
    String type = getClass().getSimpleName();
    if (!isRegistered()) {
      return "Un-registered Accumulator: " + type;
    }
    return type + "(id: " + id + ", name: " + name() + ", value: " + value() + ")";
  }

  /** The other accumulator of a merge, which must be of this type. */
  final <A> A sameKind(AccumulatorV2<IN, OUT> other, Class<A> type) {
    if (!type.isInstance(other)) {
      throw new UnsupportedOperationException(
          "Cannot merge " + getClass().getName() + " with " + other.getClass().getName());
    }
    return type.cast(other);
  }

  @SuppressWarnings("unchecked")
  private void mergeInto(AccumulatorV2<?, ?> original) {
    synchronized (original) {
      ((AccumulatorV2<IN, OUT>) original).merge(this);
    }
  }
}
