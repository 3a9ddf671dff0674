package dev.kindling.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.api.engine.EngineProvider;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.program.Program;
import dev.kindling.kernel.program.load.LoadedProgram;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Event;
import dev.kindling.spark.SparkContext;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Loads and runs programs on an embedded engine in this JVM, as a kernel does. */
public abstract class ProgramFixture implements EngineHost {
  @TempDir protected Path folder;
  protected volatile LoadedProgram program;

  protected final List<CallSite> callSites = new CopyOnWriteArrayList<>();
  private final EngineProvider provider =
      ServiceLoader.load(EngineProvider.class).findFirst().orElseThrow();
  private final Engine engine = provider.start(this);

  @AfterEach
  protected void closeAll() {
    // The level is the whole JVM's.
    new SparkContext().setLogLevel("INFO");
    engine.close();
    if (program != null) {
      program.close();
    }
  }

  protected LoadedProgram load(Program what) throws CellFailure {
    return load(what, provider.renames());
  }

  protected LoadedProgram load(Program what, Map<String, String> renames) throws CellFailure {
    program =
        LoadedProgram.load(
            what, "the-cell", new Renamer(renames), getClass().getClassLoader(), List.of(), folder);
    return program;
  }

  /** The lines that the program prints. */
  protected List<String> run(Program what, String... arguments) throws Throwable {
    load(what);
    return printedBy(() -> program.runMain(List.of(arguments)));
  }

  /** Why the program cannot be loaded, or what it throws. */
  protected Output.Failure failureOf(Program what) {
    try {
      run(what);
    } catch (CellFailure e) {
      return e.failure();
    } catch (Throwable e) {
      return program.explain(e);
    }
    throw new AssertionError("The program ran to its end");
  }

  private List<String> printedBy(Executable code) throws Throwable {
    PrintStream out = System.out;
    PrintStream err = System.err;
    ClassLoader classes = Thread.currentThread().getContextClassLoader();
    var printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setErr(System.out);
    Thread.currentThread().setContextClassLoader(program.loader());
    try {
      code.execute();
    } finally {
      System.setOut(out);
      System.setErr(err);
      Thread.currentThread().setContextClassLoader(classes);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  @Override
  public void report(Event event) {}

  @Override
  public ClassLoader cellClasses() {
    return program.loader();
  }

  @Override
  public Optional<CallSite> callSite() {
    Optional<CallSite> site = program.caller();
    site.ifPresent(callSites::add);
    return site;
  }
}
