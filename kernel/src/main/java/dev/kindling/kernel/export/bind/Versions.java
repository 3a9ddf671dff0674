package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.Use;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The versions of methods and types that a notebook's statements use. */
public final class Versions {
  private record Key(Definition definition, Set<Declared> reached) {}

  private final Map<Key, Version> byKey = new LinkedHashMap<>();
  private final Set<Definition> used = new HashSet<>();

  Versions() {}

  /** The version of a definition in this environment. */
  public Version of(Definition definition, Environment environment) {
    Set<Declared> reached = new HashSet<>();
    collect(definition, environment, reached);
    var key = new Key(definition, reached);
    Version version = byKey.get(key);
    if (version == null) {
      version = new Version(definition, environment);
      byKey.put(key, version);
      used.add(definition);
      version.parts().forEach(this::addUsedBy);
    }
    return version;
  }

  /** All of them, in the order of their first use. */
  public List<Version> all() {
    return List.copyOf(byKey.values());
  }

  void addUsedBy(BoundCode code) {
    for (Use use : code.uses().free()) {
      if (code.resolve(use).orElse(null) instanceof Definition definition) {
        of(definition, code.environment());
      }
    }
  }

  /** Keeps a definition that nothing has used by the time that it goes out of sight. */
  void keep(Definition definition, Environment environment) {
    if (!used.contains(definition)) {
      of(definition, environment);
    }
  }

  private static void collect(Declared declared, Environment environment, Set<Declared> reached) {
    if (reached.add(declared) && declared instanceof Definition definition) {
      definition.parts().stream()
          .flatMap(part -> part.uses().free().stream())
          .flatMap(use -> environment.resolve(use).stream())
          .forEach(next -> collect(next, environment, reached));
    }
  }
}
