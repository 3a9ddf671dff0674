package dev.kindling.kernel.export.bind;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Fragment;
import dev.kindling.kernel.export.read.Scaffold;
import dev.kindling.kernel.export.read.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Decides where each variable is kept, so that the job sees the values that the notebook does, on
 * the driver and in tasks. It refuses a notebook for which it cannot be sure of that.
 */
public final class Placement {
  private final List<Step.Statement> statements;
  private final Accesses accesses;
  private final Map<CellVariable, List<Access>> byVariable;
  private final Map<CellVariable, Storage> storage = new HashMap<>();
  private final Map<Fragment, Integer> order = new HashMap<>();
  private final Map<CellVariable, Integer> lastWrites = new HashMap<>();

  /** Places the script's variables, or throws {@link Unexportable}. */
  public Placement(Script script, Scaffold scaffold) {
    statements = script.statements();
    accesses = new Accesses(script.index(), scaffold);
    List<Access> all =
        script.allCode().stream().flatMap(code -> accesses.in(code).stream()).toList();
    byVariable = all.stream().collect(Collectors.groupingBy(Access::variable));
    noteWrites();
    script.variables().forEach(variable -> storage.put(variable, choose(variable)));
    all.forEach(this::check);
  }

  /** Where the variable is kept. */
  public Storage of(CellVariable variable) {
    return requireNonNull(storage.get(variable));
  }

  /** The variables that a method takes as further parameters, or a class in its constructors. */
  public List<CellVariable> passedTo(Version version) {
    return version.parts().stream()
        .flatMap(part -> accesses.in(part).stream())
        .map(Access::variable)
        .filter(variable -> of(variable) == Storage.LOCAL)
        .distinct()
        .toList();
  }

  /** Whether the code reaches the notebook's own {@code spark} or {@code sc}. */
  public boolean usesSpark(BoundCode code) {
    return accesses.in(code).stream().anyMatch(access -> access.variable().isPrelude());
  }

  /** Whether a variable is assigned to within this part of the code. */
  public boolean isWrittenIn(BoundCode code, Tree part, CellVariable variable) {
    return accesses.in(code).stream()
        .filter(access -> access.writes() && access.variable().equals(variable))
        .anyMatch(
            access ->
                Calls.upFrom(access.use().path()).anyMatch(path -> path.getLeaf().equals(part)));
  }

  /**
   * The statement before which the variable must be copied for this use, if a function needs that.
   */
  public Optional<TreePath> copyPoint(BoundCode code, Use use, CellVariable variable) {
    Closures closures = accesses.closuresOf(code);
    Timing site = closures.around(use.path());
    boolean needsCopy =
        switch (of(variable)) {
          case LITERAL -> false;
          case FIELD -> site == Timing.TASK;
          // In a class it is a field, by which a function would capture the whole object.
          case LOCAL ->
              site != Timing.NOW
                  && (code.fragment().tree() instanceof ClassTree
                      || (isStatement(code) && lastWrites.containsKey(variable)));
        };
    if (!needsCopy) {
      return Optional.empty();
    }
    List<Access> writes =
        accesses.in(code).stream()
            .filter(access -> access.writes() && access.variable().equals(variable))
            .toList();
    return Optional.of(CopyPoint.of(closures, use, variable, writes));
  }

  private void noteWrites() {
    for (Step.Statement statement : statements) {
      int step = order.size();
      order.put(statement.code().fragment(), step);
      if (statement.isRedeclaration()) {
        lastWrites.put(statement.sets().orElseThrow(), step);
      }
      accesses.in(statement.code()).stream()
          .filter(Access::writes)
          .forEach(write -> lastWrites.put(write.variable(), step));
    }
  }

  private Storage choose(CellVariable variable) {
    List<Access> all = accessesTo(variable);
    boolean isShared =
        all.stream()
            .anyMatch(
                access ->
                    (access.writes()
                            && (!isStatement(access.code()) || access.timing() != Timing.NOW))
                        || seesLaterWrites(access)
                        || (variable.isPrelude()
                            && access.code().fragment().tree() instanceof ClassTree));
    if (isShared) {
      return Storage.FIELD;
    }
    boolean isLiteral =
        all.stream().anyMatch(access -> !isStatement(access.code()))
            && !lastWrites.containsKey(variable)
            && !variable.mayBeDeclaredAgain()
            && Literals.isLiteral(variable.tree().getInitializer(), variable.declaration());
    return isLiteral ? Storage.LITERAL : Storage.LOCAL;
  }

  private boolean seesLaterWrites(Access access) {
    Integer step = order.get(access.code().fragment());
    return step != null
        && access.timing().lingers()
        && lastWrites.getOrDefault(access.variable(), -1) >= step;
  }

  private void check(Access access) {
    CellVariable variable = access.variable();
    if (access.writes() && access.timing() == Timing.TASK) {
      throw access.refusal(
          "is assigned in a task, which changes only the task's copy. Use an accumulator, or a"
              + " variable inside the function.");
    }
    if (variable.mayBeDeclaredAgain()
        && !variable.isPrelude()
        && isStatement(access.code())
        && access.timing().lingers()) {
      throw access.refusal(
          "is kept by a function or object here, and declared again later. Give the later one"
              + " another name.");
    }
    if (of(variable) == Storage.FIELD && !variable.isPrelude()) {
      checkStaysOnTheDriver(access);
    }
    if (of(variable) == Storage.LOCAL
        && access.code().fragment().tree() instanceof ClassTree type) {
      ClassShape.whyItCannotHold(type, access.use())
          .ifPresent(
              reason -> {
                throw access.refusal(
                    "is used by "
                        + type.getSimpleName()
                        + ", "
                        + reason
                        + ". Pass its value in, or make it a literal that never changes.");
              });
    }
  }

  /** A static field would be 0 or null on an executor, so a task may only get a copy of it. */
  private void checkStaysOnTheDriver(Access access) {
    boolean isCopied =
        access.isDirect()
            && access.site() == Timing.TASK
            && accessesTo(access.variable()).stream()
                .noneMatch(other -> other.writes() && other.timing().lingers());
    boolean isInClass = access.code().fragment().tree() instanceof ClassTree;
    if (isInClass || (access.site().mayLeaveTheDriver() && !isCopied)) {
      throw access.refusal(
          "is used by code that may run in a task, while other code changes it. Copy it into a"
              + " variable that never changes, and use that here.");
    }
  }

  private List<Access> accessesTo(CellVariable variable) {
    return byVariable.getOrDefault(variable, List.of());
  }

  private boolean isStatement(BoundCode code) {
    return order.containsKey(code.fragment());
  }
}
