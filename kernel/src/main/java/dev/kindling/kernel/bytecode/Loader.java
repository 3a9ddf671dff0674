package dev.kindling.kernel.bytecode;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Defines cell classes when they are first used. */
final class Loader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final Map<String, byte[]> undefined = new ConcurrentHashMap<>();

  private volatile BiConsumer<String, byte[]> observer = (_, _) -> {};

  Loader(ClassLoader parent) {
    super(parent);
  }

  /** Hands each class that is added from now on to the observer too, by its internal name. */
  void observe(BiConsumer<String, byte[]> observer) {
    this.observer = observer;
  }

  void add(String internalName, byte[] bytes) {
    observer.accept(internalName, bytes);
    undefined.put(Names.binary(internalName), bytes);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = undefined.get(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    Class<?> defined = defineClass(name, bytes, 0, bytes.length);
    undefined.remove(name);
    return defined;
  }
}
