package dev.kindling.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.profile.report.ProfileReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kindling run}: runs a notebook from top to bottom, without a window. */
@Command(
    name = "run",
    sortOptions = false,
    description = {
      "Runs a notebook or script in its own folder, or a Spark program in this one.",
      "Standard output gets what cells print, and the value of a last expression that has no"
          + " semicolon. Errors go to standard error."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:All cells ran.",
      "1:A cell failed.",
      "2:A wrong call, or a file that cannot be read or written."
    },
    footer = {
      "",
      "Examples:",
      "  kindling run job.jsh --output job.ipynb --profile job.json",
      "  kindling run job.ipynb --engine spark --master spark://HOST:7077",
      "  kindling run app.jar --class Main --conf spark.default.parallelism=8 -- in.txt"
    })
public final class RunCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A notebook (.ipynb), a script (.jsh), or a program (.java or .jar).")
  private Path file = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "ARGS",
      description = "After --, the arguments for a main method.")
  private List<String> arguments = new ArrayList<>();

  @Mixin private EngineOptions engine = new EngineOptions();

  @Option(
      names = "--class",
      paramLabel = "MAIN",
      description = "The main class of a .jar, if its manifest names none or another.")
  private @Nullable String mainClass;

  @Option(names = "--keep-going", description = "Goes on after a cell fails.")
  private boolean keepGoing;

  @Option(
      names = "--output",
      paramLabel = "OUT.ipynb",
      description = "Saves the notebook with its outputs and pictures.")
  private @Nullable Path output;

  @Option(
      names = "--profile",
      paramLabel = "OUT.json",
      description = "Saves the jobs, stages and tasks that ran.")
  private @Nullable Path profile;

  /** A command that writes to this terminal. */
  public RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Optional<String> mistake = findMistake();
    if (mistake.isPresent()) {
      return refuse(mistake.get());
    }
    try {
      Notebook notebook =
          NotebookFile.isJar(file)
              ? NotebookFile.running(file.toAbsolutePath(), mainClass)
              : NotebookFile.read(file);
      BatchRun.Result result =
          new BatchRun(terminal, keepGoing)
              .run(notebook, engine.setupFor(notebook), folder(), arguments);
      if (output != null) {
        NotebookFile.write(result.notebook(), output);
      }
      if (profile != null) {
        AtomicFile.write(profile, Json.pretty(ProfileReport.of(result.profile())));
      }
      return result.failed() ? ExitCode.CELL_FAILED : ExitCode.OK;
    } catch (NotebookException | SetupException e) {
      return refuse(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return refuse("Cannot save " + profile + ": " + FileProblems.explain(e) + ".");
    }
  }

  /** A program's arguments are paths from where it was called, as under spark-submit. */
  private Path folder() {
    boolean isProgram = NotebookFile.isJar(file) || NotebookFile.isSourceFile(file);
    return isProgram
        ? Path.of("").toAbsolutePath()
        : requireNonNull(file.toAbsolutePath().getParent());
  }

  /** Finds what would only show once the run is over, and its results lost. */
  private Optional<String> findMistake() {
    if (mainClass != null && !NotebookFile.isJar(file)) {
      return Optional.of("Cannot run " + file + ": --class names a class in a .jar.");
    }
    if (NotebookFile.isJar(file) && !Files.isRegularFile(file)) {
      return Optional.of("Cannot open " + file + ": there is no such file.");
    }
    if (output != null && !NotebookFile.holdsOutputs(output)) {
      return Optional.of("Cannot save " + output + ": only a .ipynb file holds outputs.");
    }
    if (profile != null && (NotebookFile.isNotebook(profile) || NotebookFile.isJar(profile))) {
      return Optional.of(
          "Cannot save "
              + profile
              + ": that is a notebook's or a program's name, and a profile is JSON.");
    }
    return Stream.of(output, profile)
        .filter(Objects::nonNull)
        .flatMap(
            target ->
                whyUnwritable(target)
                    .map(reason -> "Cannot save " + target + ": " + reason + ".")
                    .stream())
        .findFirst();
  }

  private static Optional<String> whyUnwritable(Path target) {
    Path folder = target.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(target)) {
      return Optional.of("it is a folder");
    }
    if (!Files.isDirectory(folder)) {
      return Optional.of("there is no folder " + folder);
    }
    return Files.isWritable(folder) ? Optional.empty() : Optional.of("its folder is read-only");
  }

  private int refuse(String message) {
    terminal.err().println(message);
    return ExitCode.WRONG_CALL;
  }
}
