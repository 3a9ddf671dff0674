package dev.kindling.kernel.shell;

import dev.kindling.kernel.bytecode.CellClasses;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Declaration;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.kernel.source.SourceMap;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;
import jdk.jshell.spi.SPIResolutionException;
import org.jspecify.annotations.Nullable;

/** Runs cells. One thread does that, while others may stop it. */
public final class Shell {
  /** The value of a cell's last expression. */
  public record Value(@Nullable Object object) {}

  /** A variable, with its type as JShell writes it. */
  public record CellVariable(String name, String type, @Nullable Object value) {}

  private record Evaluated(Piece piece, Snippet snippet) {}

  private final CellClasses classes;
  private final Stopper stopper;
  private final List<String> arguments;
  private final Snippets snippets;
  private final CompileErrors compileErrors;
  private final ExceptionReport exceptions;
  private final Declarations declarations;

  /**
   * A shell that has evaluated nothing yet.
   *
   * @param arguments what a {@code main} method is given
   */
  public Shell(
      CellClasses classes,
      SourceMap sourceMap,
      Renamer renamer,
      Stopper stopper,
      List<String> arguments) {
    this.classes = classes;
    this.stopper = stopper;
    this.arguments = arguments;
    snippets = new Snippets(classes, sourceMap, stopper);
    compileErrors = new CompileErrors(snippets.jshell(), renamer);
    exceptions = new ExceptionReport(sourceMap::lineOf, renamer);
    declarations = new Declarations(snippets, compileErrors, renamer);
  }

  /** Declares the imports with which cells start. */
  public void declareImports() {
    declarations.declareImports();
  }

  /** Declares {@code spark} and {@code sc}: for the running context, or else as null. */
  public void declareContext(boolean connected) {
    declarations.declareContext(connected);
  }

  /** Lets cells be compiled against a jar. */
  public void addLibrary(Path jar) {
    snippets.jshell().addToClasspath(jar.toString());
  }

  /** Runs a cell's Java. Gives a value if it ends in an expression with no semicolon after it. */
  public Optional<Value> run(CellText cell, NameLog names) throws CellFailure {
    try {
      List<Piece> pieces = Piece.split(cell.java(), snippets.jshell().sourceCodeAnalysis());
      if (!pieces.isEmpty() && pieces.getLast().isCutShort()) {
        // This is sure to fail, and should do so before the cell's beginning has any effect.
        return run(cell, List.of(pieces.getLast()), names);
      }
      return run(cell, pieces, names);
    } finally {
      classes.variables().settle().forEach(System.err::println);
    }
  }

  private Optional<Value> run(CellText cell, List<Piece> pieces, NameLog names) throws CellFailure {
    List<Evaluated> evaluated = new ArrayList<>();
    Optional<Value> value = Optional.empty();
    var agenda = new Agenda(cell, pieces, declarations);
    while (!agenda.isEmpty()) {
      Agenda.Done done = agenda.evaluateNext();
      Piece piece = done.piece();
      Snippets.Evaluation evaluation = done.evaluation();
      names.ranJava(piece.source(), evaluation.declared());
      for (Snippet snippet : evaluation.declared()) {
        evaluated.add(new Evaluated(piece, snippet));
        value =
            !piece.closed() && isExpression(snippet)
                ? Optional.of(new Value(evaluation.value()))
                : Optional.empty();
      }
      if (evaluation.thrown() instanceof SPIResolutionException) {
        // The missing name says more than the call that needed it.
        checkResolved(cell, evaluated);
      }
      if (evaluation.thrown() != null || stopper.isRequested()) {
        throw failureOf(evaluation.thrown());
      }
    }
    checkResolved(cell, evaluated);
    runAnyMain(evaluated.stream().map(Evaluated::snippet).toList());
    return value;
  }

  private void runAnyMain(List<Snippet> cell) throws CellFailure {
    Optional<MainMethod> main = PastedProgram.mainOf(cell, this::classOf);
    if (main.isPresent()) {
      callUserCode(() -> main.get().call(arguments));
    }
  }

  /** Runs code that may call into cells, such as a value's {@code toString}, as a cell is run. */
  public <T extends @Nullable Object> T callUserCode(Callable<T> code) throws CellFailure {
    try {
      return stopper.runStoppably(code);
    } catch (InvocationTargetException e) {
      throw failureOf(e.getCause());
    } catch (Exception | Error e) {
      throw failureOf(e);
    }
  }

  /** An exception as a cell's own would be explained. */
  public Output.Failure explain(Throwable thrown) {
    return exceptions.of(thrown);
  }

  /** The variables that cells have declared, by name. */
  public List<CellVariable> variables() {
    return snippets.defined(VarSnippet.class).keySet().stream()
        .filter(
            each ->
                Prelude.VARIABLES.stream()
                    .noneMatch(
                        own -> own.name().equals(each.name()) && own.hasType(each.typeName())))
        .map(
            each ->
                new CellVariable(
                    each.name(), each.typeName(), classes.variables().valueOf(each.name())))
        .sorted(Comparator.comparing(CellVariable::name))
        .toList();
  }

  /** The imports, variables, methods and types that cells can use now. */
  public List<Declaration> declarations() {
    return declarations.inForce();
  }

  private void checkResolved(CellText cell, List<Evaluated> evaluated) throws CellFailure {
    for (Evaluated each : evaluated) {
      compileErrors.checkResolved(cell, each.piece(), each.snippet());
    }
  }

  private CellFailure failureOf(@Nullable Throwable thrown) {
    if (thrown == null || stopper.isRequested()) {
      return new CellFailure(
          Output.Failure.of("Stopped", "The cell was stopped. Its variables are kept."));
    }
    return new CellFailure(exceptions.of(thrown));
  }

  private static boolean isExpression(Snippet snippet) {
    return snippet.kind() == Snippet.Kind.EXPRESSION
        || snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
  }

  private Class<?> classOf(Snippet snippet) {
    try {
      return classes.loader().loadClass(snippets.classNameOf(snippet));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("JShell accepted a declaration without loading it", e);
    }
  }
}
