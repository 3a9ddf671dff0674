package dev.kindling.workbench.cli;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kindling run}: runs a notebook from top to bottom, without a window. */
@Command(
    name = "run",
    sortOptions = false,
    description = {
      "Runs a notebook or script in its own folder.",
      "Standard output gets what cells print, and the value of a last expression that has no"
          + " semicolon. Errors go to standard error."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:All cells ran.",
      "1:A cell failed.",
      "2:A wrong call, or a file that cannot be read or written."
    },
    footer = {"", "Example:", "  kindling run job.jsh --output job.ipynb --profile job.json"})
public final class RunCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A notebook (.ipynb) or script (.jsh).")
  private Path file = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "ARGS",
      description = "After --, the arguments for a main method in a cell.")
  private List<String> arguments = new ArrayList<>();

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
      BatchRun.Result result = new BatchRun(terminal, keepGoing).run(file, arguments);
      if (output != null) {
        NotebookFile.write(result.notebook(), output);
      }
      if (profile != null) {
        AtomicFile.write(profile, Json.pretty(ProfileReport.of(result.profile())));
      }
      return result.failed() ? ExitCode.CELL_FAILED : ExitCode.OK;
    } catch (NotebookException e) {
      return refuse(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return refuse("Cannot save " + profile + ": " + FileProblems.explain(e) + ".");
    }
  }

  /** Finds what would only show once the run is over, and its results lost. */
  private Optional<String> findMistake() {
    if (output != null && !NotebookFile.holdsOutputs(output)) {
      return Optional.of("Cannot save " + output + ": only a .ipynb file holds outputs.");
    }
    if (profile != null && NotebookFile.isNotebook(profile)) {
      return Optional.of(
          "Cannot save " + profile + ": that is a notebook's name, and a profile is JSON.");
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
