package dev.kindling.kernel.shell;

import dev.kindling.kernel.bytecode.CellClasses;
import dev.kindling.kernel.bytecode.Names;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.SourceMap;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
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
   */
  record Evaluation(List<Snippet> declared, @Nullable Object value, @Nullable Throwable thrown) {}

  private final JShell jshell;
  private final SourceMap sourceMap;
  private final Stopper stopper;
  private final Map<Snippet, Place> origins = new HashMap<>();
  private final List<Snippet> declared = new ArrayList<>();
  private @Nullable Place origin;
  private @Nullable Object value;
  private @Nullable Throwable thrown;
  private int temporaries;

  Snippets(CellClasses classes, SourceMap sourceMap, Stopper stopper) {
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

  /** Compiles and runs one snippet. The kernel's own snippets have no origin. */
  Evaluation evaluate(String source, @Nullable Place from) {
    origin = from;
    try {
      jshell.eval(source);
      for (Snippet snippet : declared) {
        if (snippet instanceof DeclarationSnippet && jshell.status(snippet).isDefined()) {
          noteOriginOfKeptClass(snippet);
        }
        if (snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND) {
          // Each one that stays is imported into every later snippet, and slows it.
          jshell.drop(snippet);
        }
      }
      return new Evaluation(List.copyOf(declared), value, thrown);
    } finally {
      origins
          .keySet()
          .removeIf(
              snippet ->
                  !(snippet instanceof DeclarationSnippet && jshell.status(snippet).isActive()));
      declared.clear();
      value = null;
      thrown = null;
    }
  }

  /** JShell asks for an id just before it compiles a snippet: its only notice ahead of loading. */
  private String announce(Snippet snippet, int index) {
    declared.add(snippet);
    if (origin != null) {
      origins.put(snippet, origin);
    }
    return Integer.toString(index);
  }

  @Override
  public String evaluatedClass() {
    return wrapperOf(declared.getLast()).fullClassName();
  }

  @Override
  public void loading(Set<String> classNames) {
    origins.forEach(
        (snippet, place) -> {
          SnippetWrapper wrapper = wrapperOf(snippet);
          if (classNames.contains(wrapper.fullClassName())) {
            sourceMap.add(snippet, wrapper, place);
          }
        });
  }

  @Override
  public void run(Method body) {
    if (thrown != null) {
      return;
    }
    noteOriginOfKeptClass(declared.getLast());
    try {
      value = stopper.runStoppably(() -> body.invoke(null));
    } catch (InvocationTargetException e) {
      thrown = e.getCause();
    } catch (Exception | Error e) {
      thrown = e;
    }
  }

  private void noteOriginOfKeptClass(Snippet snippet) {
    if (origin != null) {
      sourceMap.move(snippet, wrapperOf(snippet).fullClassName(), origin);
    }
  }

  private SnippetWrapper wrapperOf(Snippet snippet) {
    return jshell.sourceCodeAnalysis().wrapper(snippet);
  }
}
