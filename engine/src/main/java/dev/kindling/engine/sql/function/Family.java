package dev.kindling.engine.sql.function;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Defines some related functions, in its constructor. */
abstract class Family {
  private final List<Definition> definitions = new ArrayList<>();

  /** Starts a definition, whose name is what its signature has before the parenthesis. */
  final Definition define(String signature, String description) {
    var definition = new Definition(signature, description);
    definitions.add(definition);
    return definition;
  }

  final Map<String, Definition> byName() {
    Map<String, Definition> byName = new HashMap<>();
    for (Definition definition : definitions) {
      for (String name : definition.names()) {
        byName.put(name, definition);
      }
    }
    return byName;
  }
}
