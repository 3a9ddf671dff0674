package dev.kindling.kernel.export.bind;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import dev.kindling.kernel.export.read.ClassIndex;
import dev.kindling.kernel.export.read.Entry;
import dev.kindling.kernel.export.read.Use;
import dev.kindling.kernel.export.read.Uses;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Goes through a notebook as a run from the top would, and keeps track of what is declared. */
final class Binder {
  private final ClassIndex index;
  private final List<Step> steps = new ArrayList<>();
  private final Versions versions = new Versions();
  private final Set<String> otherImports = new LinkedHashSet<>();
  private Environment environment = Environment.EMPTY;
  private ImportScope imports = ImportScope.NONE;

  Binder(ClassIndex index) {
    this.index = index;
  }

  void add(Entry entry, boolean isPrelude) {
    switch (entry) {
      case Entry.Remark remark -> steps.add(new Step.Remark(remark.lines()));
      case Entry.Magics magics -> steps.add(new Step.Magics(magics));
      case Entry.Import imported -> addImport(imported);
      case Entry.Code code -> addCode(code, isPrelude);
    }
  }

  Script finish() {
    Stream.concat(environment.types().values().stream(), environment.methods().values().stream())
        .forEach(definition -> versions.keep(definition, environment));
    var whole = new Script(steps, versions, List.copyOf(otherImports), index);
    whole.allCode().forEach(Binder::refuseFaults);
    // A job starts Spark only if the notebook counts on that. The context needs the session.
    for (CellVariable variable : whole.variables().reversed()) {
      if (variable.isPrelude()
          && whole.allCode().stream().noneMatch(code -> uses(code, variable))) {
        steps.removeIf(
            step ->
                step instanceof Step.Statement statement
                    && statement.sets().equals(Optional.of(variable)));
      }
    }
    return whole;
  }

  private static void refuseFaults(BoundCode code) {
    for (Use use : code.uses().free()) {
      boolean isNotebooks =
          use.name().equals("cluster")
              && use.role() == Use.Role.VALUE
              && !use.mayBePattern()
              && code.resolve(use).isEmpty();
      if (isNotebooks) {
        throw code.fragment()
            .refusal(
                use.tree(),
                "cluster kills, slows and adds the notebook's executors, which a job cannot do."
                    + " Take this call out.");
      }
    }
  }

  private static boolean uses(BoundCode code, CellVariable variable) {
    return code.uses().free().stream()
        .anyMatch(use -> code.resolve(use).equals(Optional.of(variable)));
  }

  private void addImport(Entry.Import imported) {
    if (imported.name().matches("(?:static )?dev\\.kindling\\..*")) {
      throw imported
          .origin()
          .refusal("this imports a part of Kindling, which a job does not have.");
    }
    if (imported.name().contains(" ")) {
      otherImports.add(imported.name());
    } else {
      imports = imports.with(imported.name());
    }
  }

  private void addCode(Entry.Code entry, boolean isPrelude) {
    var part = new Definition.Part(entry, Uses.in(entry.fragment(), index), imports);
    switch (part.tree()) {
      case ClassTree type -> define(type.getSimpleName().toString(), part, environment.types());
      case MethodTree method -> define(method.getName().toString(), part, environment.methods());
      case VariableTree _ -> declare(part, isPrelude);
      default -> addStatement(part, Optional.empty());
    }
  }

  private void define(String name, Definition.Part part, Map<String, Definition> earlier) {
    Definition old = earlier.get(name);
    Definition definition = old == null ? new Definition(name, List.of(part)) : old.with(part);
    if (old != null && !definition.parts().containsAll(old.parts())) {
      versions.keep(old, environment);
    }
    environment = environment.with(definition);
  }

  private void declare(Definition.Part part, boolean isPrelude) {
    var fresh = new CellVariable(part.boundIn(environment), isPrelude);
    CellVariable old = environment.variables().get(fresh.name());
    boolean usesItself =
        part.uses().free().stream()
            .anyMatch(
                use ->
                    use.role() == Use.Role.VALUE
                        && use.name().equals(fresh.name())
                        && !use.mayBePattern());
    if (old != null && isOnlyAssigned(old, fresh, usesItself)) {
      addStatement(part, Optional.of(old));
      return;
    }
    if (usesItself) {
      throw part.entry()
          .fragment()
          .refusal(
              part.tree(),
              "'"
                  + fresh.name()
                  + "' is used in its own declaration, which a local variable cannot be.");
    }
    if (old != null && mayHaveSameType(old, fresh)) {
      old.noteUnclearRedeclaration();
    }
    addStatement(part, Optional.of(fresh));
    environment = environment.with(fresh);
  }

  private void addStatement(Definition.Part part, Optional<CellVariable> sets) {
    BoundCode code = part.boundIn(environment);
    versions.addUsedBy(code);
    steps.add(new Step.Statement(code, sets, part.entry().above(), part.entry().after()));
  }

  private boolean isOnlyAssigned(CellVariable old, CellVariable fresh, boolean usesItself) {
    if (usesItself) {
      // With another type the new variable would be null, and the notebook would fail.
      return haveSameType(old, fresh)
          || (old.holdsRdd() && fresh.holdsRdd() && mayHaveSameType(old, fresh));
    }
    // A notebook that makes its own session needs none from the job.
    return !old.isPrelude() && haveSameType(old, fresh);
  }

  private boolean haveSameType(CellVariable old, CellVariable fresh) {
    return old.tree().getType() != null
        && old.tree().getType().toString().equals(String.valueOf(fresh.tree().getType()))
        && meaningsInTypeOf(old).equals(meaningsInTypeOf(fresh));
  }

  private static boolean mayHaveSameType(CellVariable old, CellVariable fresh) {
    Set<String> simpleTypes =
        Stream.of(old, fresh)
            .map(variable -> String.valueOf(variable.tree().getType()).replaceAll("\\w+\\.", ""))
            .collect(Collectors.toSet());
    return simpleTypes.size() == 1
        || old.tree().getType() == null
        || fresh.tree().getType() == null;
  }

  /** What each name in a variable's type stood for, since types and imports can be replaced. */
  private List<Object> meaningsInTypeOf(CellVariable variable) {
    BoundCode code = variable.declaration();
    int end = code.fragment().end(variable.tree().getType());
    List<Object> meanings = new ArrayList<>();
    for (Use use : code.uses().free()) {
      if (code.fragment().start(use.tree()) < end) {
        meanings.add(
            code.resolve(use).orElse(null) instanceof Definition type
                ? versions.of(type, code.environment())
                : code.imports().find(use.name()));
      }
    }
    return meanings;
  }
}
