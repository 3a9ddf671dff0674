package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.Use;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What cells have declared up to some point of a notebook. */
public record Environment(
    Map<String, CellVariable> variables,
    Map<String, Definition> methods,
    Map<String, Definition> types) {
  static final Environment EMPTY = new Environment(Map.of(), Map.of(), Map.of());

  Environment with(Declared declared) {
    return switch (declared) {
      case CellVariable variable -> new Environment(plus(variables, variable), methods, types);
      case Definition type when type.isType() ->
          new Environment(variables, methods, plus(types, type));
      case Definition method -> new Environment(variables, plus(methods, method), types);
    };
  }

  /** What a name stands for, if a cell has declared it. */
  public Optional<Declared> resolve(Use use) {
    String name = use.name();
    return Optional.ofNullable(
        switch (use.role()) {
          case CALL -> methods.get(name);
          case TYPE -> types.get(name);
          case VALUE ->
              variables.containsKey(name) || !use.isQualifier()
                  ? variables.get(name)
                  : types.get(name);
        });
  }

  private static <D extends Declared> Map<String, D> plus(Map<String, D> byName, D declared) {
    Map<String, D> more = new LinkedHashMap<>(byName);
    more.put(declared.name(), declared);
    return more;
  }
}
