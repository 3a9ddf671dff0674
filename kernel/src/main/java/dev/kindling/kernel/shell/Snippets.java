package dev.kindling.kernel.shell;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.bytecode.CellClasses;
import dev.kindling.kernel.bytecode.Names;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.SourceMap;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/** Evaluates snippets one at a time, and keeps track of where in which cell each one came from. */
final class Snippets implements InProcessControl.Listener {
  /**
   * What evaluating a snippet's source came to.
   *
   * @param declared the snippets that it made: several for {@code int a, b;}
   * @param overwritten the declarations that those replaced, with their places
   */
  record Evaluation(
      List<Snippet> declared,
      Map<Snippet, Place> overwritten,
      @Nullable Object value,
      @Nullable Throwable thrown) {}

  private final JShell jshell;
  private final CellClasses classes;
  private final SourceMap sourceMap;
  private final Stopper stopper;

  /** The imports and declarations in force, and whatever is being evaluated. */
  private final Map<Snippet, Place> origins = new HashMap<>();

  private final List<Snippet> declared = new ArrayList<>();
  private final Set<String> unmappedClasses = new HashSet<>();
  private @Nullable Place origin;
  private @Nullable Object value;
  private @Nullable Throwable thrown;
  private boolean restoring;
  private int temporaries;

  Snippets(CellClasses classes, SourceMap sourceMap, Stopper stopper) {
    this.classes = classes;
    this.sourceMap = sourceMap;
    this.stopper = stopper;
    jshell =
        JShell.builder()
            .executionEngine(new InProcessControl(classes, this), Map.of())
            .compilerOptions("-proc:none", "-parameters")
            .tempVariableNameGenerator(() -> Names.TEMPORARY_PREFIX + ++temporaries)
            .idGenerator(this::announce)
            .build();
  }

  JShell jshell() {
    return jshell;
  }

  /** Compiles and runs one snippet, which starts at the given place. */
  Evaluation evaluate(String source, Place from) {
    List<VarSnippet> variables =
        origins.keySet().stream()
            .filter(VarSnippet.class::isInstance)
            .map(VarSnippet.class::cast)
            .filter(variable -> jshell.status(variable).isDefined())
            .toList();
    Evaluation evaluation = evaluateAlone(source, from);
    // JShell withdraws a variable whose initializer no longer compiles, though that ran long ago.
    for (VarSnippet variable : variables) {
      if (jshell.status(variable) == Snippet.Status.RECOVERABLE_NOT_DEFINED) {
        declareAgain(bare(variable), requireNonNull(origins.get(variable)));
      }
    }
    return evaluation;
  }

  /**
   * Brings back what a snippet replaced, which JShell gives up even for one that does not compile.
   */
  void undo(Evaluation failed) {
    failed.overwritten().forEach((snippet, place) -> declareAgain(sourceOf(snippet), place));
    // JShell cannot print any type while it knows a class's name and has no snippet for it. This
    // one waits for ever for its superclass, so the name stays undeclared.
    if (failed.overwritten().isEmpty()
        && failed.declared().getLast() instanceof TypeDeclSnippet type) {
      declareAgain("class " + type.name() + " extends $Nothing {}", requireNonNull(origin));
    }
  }

  /**
   * A variable's source may declare others too, unless it is a {@code var}, whose type may have no
   * name.
   */
  private static String sourceOf(Snippet snippet) {
    return snippet instanceof VarSnippet variable && !snippet.source().startsWith("var ")
        ? bare(variable)
        : snippet.source();
  }

  private static String bare(VarSnippet variable) {
    return variable.typeName() + " " + variable.name() + ";";
  }

  /** No initializer runs, so a variable has the value that it had. */
  private void declareAgain(String source, Place from) {
    restoring = true;
    try {
      evaluateAlone(source, from);
    } finally {
      restoring = false;
    }
  }

  private Evaluation evaluateAlone(String source, Place from) {
    origin = from;
    try {
      jshell.eval(source);
      mapLines();
      // Each temporary that stays is imported into every later snippet, and slows it.
      declared.stream()
          .filter(snippet -> snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND)
          .forEach(jshell::drop);
      Map<Snippet, Place> overwritten = new HashMap<>(origins);
      overwritten
          .keySet()
          .removeIf(snippet -> jshell.status(snippet) != Snippet.Status.OVERWRITTEN);
      return new Evaluation(List.copyOf(declared), overwritten, value, thrown);
    } finally {
      origins
          .keySet()
          .removeIf(
              snippet -> !(snippet.kind().isPersistent() && jshell.status(snippet).isActive()));
      declared.clear();
      value = null;
      thrown = null;
    }
  }

  boolean declaresType(String name) {
    return origins.keySet().stream()
        .anyMatch(
            snippet ->
                snippet instanceof TypeDeclSnippet type
                    && type.name().equals(name)
                    && hasClass(snippet));
  }

  /** The class that holds a snippet's code. */
  String classNameOf(Snippet snippet) {
    return wrapperOf(snippet).fullClassName();
  }

  /** JShell asks for an id once it has compiled a snippet: its only notice before that one runs. */
  private String announce(Snippet snippet, int index) {
    declared.add(snippet);
    if (jshell.status(snippet).isActive()) {
      origins.put(snippet, requireNonNull(origin));
    }
    if (hasClass(snippet)) {
      // Its class may be one that an earlier run of the same cell loaded.
      unmappedClasses.add(classNameOf(snippet));
    }
    return Integer.toString(index);
  }

  @Override
  public boolean isDependent(String className) {
    return restoring
        || origins.keySet().stream()
            .anyMatch(snippet -> hasClass(snippet) && classNameOf(snippet).equals(className));
  }

  @Override
  public void loading(Set<String> classNames) {
    unmappedClasses.addAll(classNames);
  }

  @Override
  public void run(Method body) {
    if (thrown != null || restoring) {
      return;
    }
    mapLines();
    try {
      value = stopper.runStoppably(() -> body.invoke(null));
    } catch (InvocationTargetException e) {
      thrown = e.getCause();
    } catch (Exception | Error e) {
      thrown = e;
    }
  }

  private void mapLines() {
    Map<String, List<SourceMap.Placed>> byClass = new HashMap<>();
    origins.forEach(
        (snippet, place) -> {
          if (hasClass(snippet) && unmappedClasses.contains(classNameOf(snippet))) {
            byClass
                .computeIfAbsent(classNameOf(snippet), _ -> new ArrayList<>())
                .add(new SourceMap.Placed(snippet, wrapperOf(snippet), place));
          }
        });
    byClass.forEach(
        (className, snippets) ->
            sourceMap.put(className, classes.declarationLine(className), snippets));
    unmappedClasses.clear();
  }

  private boolean hasClass(Snippet snippet) {
    return snippet.kind() != Snippet.Kind.IMPORT && jshell.status(snippet).isDefined();
  }

  private SnippetWrapper wrapperOf(Snippet snippet) {
    return jshell.sourceCodeAnalysis().wrapper(snippet);
  }
}
