package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.ClassIndex;
import dev.kindling.kernel.export.read.Entry;
import java.util.List;
import java.util.stream.Stream;

/**
 * A notebook with all its names bound.
 *
 * @param otherImports those of static members and of modules, which a job repeats as they are
 */
public record Script(
    List<Step> steps, Versions versions, List<String> otherImports, ClassIndex index) {
  /** Binds a notebook's entries, which follow those of the prelude. */
  public static Script of(List<Entry> prelude, List<Entry> notebook) {
    var binder = new Binder(new ClassIndex(notebook));
    prelude.forEach(entry -> binder.add(entry, true));
    notebook.forEach(entry -> binder.add(entry, false));
    return binder.finish();
  }

  /** The steps that run. */
  public List<Step.Statement> statements() {
    return steps.stream()
        .filter(Step.Statement.class::isInstance)
        .map(Step.Statement.class::cast)
        .toList();
  }

  /** The statements, and then the parts of every version. */
  public List<BoundCode> allCode() {
    return Stream.concat(
            statements().stream().map(Step.Statement::code),
            versions.all().stream().flatMap(version -> version.parts().stream()))
        .toList();
  }

  /** Whether it counts on the {@code spark} or {@code sc} that a notebook starts with. */
  public boolean usesPrelude() {
    return variables().stream().anyMatch(CellVariable::isPrelude);
  }

  /** Its variables, in order. */
  public List<CellVariable> variables() {
    return statements().stream()
        .flatMap(statement -> statement.sets().stream())
        .distinct()
        .toList();
  }
}
