package dev.kindling.kernel.export.write;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Script;
import dev.kindling.kernel.export.bind.Step;
import dev.kindling.kernel.export.bind.Version;
import dev.kindling.kernel.export.read.FreshNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the job calls each variable, method and type. They keep their names where Java allows. */
final class JobNames {
  private final FreshNames fresh;
  private final Imports imports;
  private final Map<CellVariable, String> variables = new HashMap<>();
  private final Map<Version, String> versions = new HashMap<>();
  private final Set<String> methods = new HashSet<>(Set.of("main"));

  JobNames(Script script, FreshNames fresh, Imports imports) {
    this.fresh = fresh;
    this.imports = imports;
    // Unlike a cell variable, a local may not share its name with one in a later block or lambda.
    Set<String> inner = new HashSet<>();
    Set<CellVariable> hidden = new HashSet<>();
    script.statements().forEach(statement -> inner.addAll(statement.code().uses().patterns()));
    for (Step.Statement statement : script.statements().reversed()) {
      inner.addAll(statement.code().uses().declared());
      statement.sets().filter(variable -> inner.contains(variable.name())).ifPresent(hidden::add);
    }
    Set<String> taken = new HashSet<>();
    for (CellVariable variable : script.variables()) {
      String name = variable.name();
      boolean staysAsItIs = !hidden.contains(variable) && taken.add(name);
      variables.put(variable, staysAsItIs ? name : fresh.like(name));
    }
  }

  String of(CellVariable variable) {
    return requireNonNull(variables.get(variable));
  }

  /**
   * A later version of a type is nested in a class of its own, since a new name would show in what
   * it prints. So this may have a dot.
   */
  String of(Version version) {
    return versions.computeIfAbsent(version, this::choose);
  }

  /** A name that nothing else has. */
  String like(String wanted) {
    return fresh.like(wanted);
  }

  private String choose(Version version) {
    String name = version.definition().name();
    if (!version.definition().isType()) {
      return methods.add(name) ? name : fresh.like(name);
    }
    boolean isFirst = imports.claim(name, "version " + versions.size());
    return isFirst ? name : fresh.like("Later" + name) + "." + name;
  }
}
