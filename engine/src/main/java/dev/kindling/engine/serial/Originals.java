package dev.kindling.engine.serial;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Lets a task's copy find the driver's object by a number, without keeping that object alive. */
public final class Originals<T> {
  private final Map<Long, Reference<T>> byId = new HashMap<>();
  private final Map<Reference<? extends T>, Long> ids = new HashMap<>();
  private final ReferenceQueue<T> collected = new ReferenceQueue<>();
  private long nextId;

  /** Gives the object the next number, from 0. */
  public synchronized long register(T original) {
    for (var gone = collected.poll(); gone != null; gone = collected.poll()) {
      byId.remove(ids.remove(gone));
    }
    var reference = new WeakReference<>(original, collected);
    byId.put(nextId, reference);
    ids.put(reference, nextId);
    return nextId++;
  }

  public synchronized Optional<T> find(long id) {
    Reference<T> reference = byId.get(id);
    return Optional.ofNullable(reference == null ? null : reference.get());
  }
}
