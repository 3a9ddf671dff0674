package dev.kindling.kernel.program.load;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.program.Program;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.ExceptionReport;
import dev.kindling.kernel.shell.MainMethod;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.profile.event.CallSite;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A program that is ready to run. Its classes are its own, so static fields start afresh. */
public final class LoadedProgram implements Closeable {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final ProgramLoader loader;
  private final List<Path> jars;
  private final ProgramLines lines;
  private final Renamer renamer;
  private final ExceptionReport report;
  private final MainMethod main;

  private LoadedProgram(Build build, Renamer renamer, ClassLoader parent) throws CellFailure {
    loader = new ProgramLoader(build, parent);
    jars = build.jars();
    lines = new ProgramLines(loader, build.source());
    this.renamer = renamer;
    report = new ExceptionReport(lines::lineOf, renamer);
    try {
      main = build.mainIn(loader);
    } catch (CellFailure e) {
      close();
      throw e;
    } catch (LinkageError | SecurityException e) {
      Output.Failure failure = explain(e);
      close();
      throw new CellFailure(failure);
    }
  }

  /**
   * Compiles or opens a program. None of its code runs yet.
   *
   * @param cellId the source of the call sites in a {@link Program.Source}
   * @param parent loads the engine and the libraries
   * @param libraries jars to compile against, besides this JVM's class path
   * @param scratchFolder where a compiled source's jar is written; the caller deletes it
   */
  public static LoadedProgram load(
      Program program,
      String cellId,
      Renamer renamer,
      ClassLoader parent,
      List<Path> libraries,
      Path scratchFolder)
      throws CellFailure {
    var names = new EngineNames(renamer, parent);
    Build build =
        switch (program) {
          case Program.Source source ->
              new SourceBuild(source, cellId, names, libraries).writeTo(scratchFolder);
          case Program.Jar jar -> JarBuild.open(jar, names);
        };
    return new LoadedProgram(build, renamer, parent);
  }

  /** The loader of the program's classes and resources. */
  public ClassLoader loader() {
    return loader;
  }

  /** What executors in other JVMs need: the program's jar, and then its dependencies. */
  public List<Path> jars() {
    return jars;
  }

  /** Runs {@code main} on the calling thread, and throws what it throws. */
  public void runMain(List<String> arguments) throws Throwable {
    try {
      main.call(arguments);
    } catch (InvocationTargetException e) {
      throw requireNonNullElse(e.getCause(), e);
    }
  }

  /** The innermost line of the program on the calling thread's stack. */
  public Optional<CallSite> caller() {
    return STACK.walk(
        frames ->
            frames
                .filter(frame -> loader.equals(frame.getDeclaringClass().getClassLoader()))
                .flatMap(frame -> lines.find(frame.getFileName(), frame.getLineNumber()).stream())
                .findFirst());
  }

  /** The place that Spark calls {@code Job.java:12}, if that file is the program's. */
  public Optional<CallSite> find(String file, int line) {
    return lines.find(file, line);
  }

  /** A short account of a failure, by the program's own lines. */
  public Output.Failure explain(Throwable thrown) {
    return ExceptionReport.chainOf(thrown).stream()
        .flatMap(cause -> MissingApi.in(cause, renamer).stream())
        .findFirst()
        .map(missing -> report.reworded(thrown, MissingApi.NAME, missing))
        .orElseGet(() -> report.of(thrown));
  }

  /** Lets go of the jars, so that they can be built again. No further class can be loaded. */
  @Override
  public void close() {
    try {
      loader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
