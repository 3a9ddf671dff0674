package dev.kindling.kernel.bytecode;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Defines cell classes when they are first used. */
final class Loader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final Map<String, byte[]> undefined = new ConcurrentHashMap<>();

  Loader(ClassLoader parent) {
    super(parent);
  }

  void add(String internalName, byte[] bytes) {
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
