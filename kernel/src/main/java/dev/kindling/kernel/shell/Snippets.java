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
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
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

  /** The declarations of one kind that cells can use now, with their places. */
  <S extends DeclarationSnippet> Map<S, Place> defined(Class<S> kind) {
    Map<S, Place> found = new HashMap<>();
    origins.forEach(
        (snippet, place) -> {
          if (kind.isInstance(snippet) && hasClass(snippet)) {
            found.put(kind.cast(snippet), place);
          }
        });
    return found;
  }

  /** No initializer runs, so a variable has the value that it had. */
  void declareAgain(String source, Place from) {
    restoring = true;
    try {
      evaluate(source, from);
    } finally {
      restoring = false;
    }
  }

  /** Compiles and runs one snippet, which starts at the given place. */
  Evaluation evaluate(String source, Place from) {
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
