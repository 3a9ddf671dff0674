package dev.kindling.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.profile.finding.Finding;
import dev.kindling.profile.report.Gates;
import dev.kindling.profile.report.ProfileFile;
import dev.kindling.profile.report.ProfileReport;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.facts.FindingText;
import dev.kindling.visualizers.html.HtmlReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
          + " semicolon. Errors and findings go to standard error, as does progress on a terminal."
          + " Cells can read standard input."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:All cells ran.",
      "1:A cell or a gate failed.",
      "2:A wrong call, or a file that cannot be read or written."
    },
    footer = {
      "",
      "Examples:",
      "  kindling run job.jsh --output job.ipynb --profile job.json",
      "  kindling run job.jsh --html job.html --fail-on skew,spill --baseline job.json",
      "  kindling run job.ipynb --engine spark --master spark://HOST:7077",
      "  kindling run app.jar --class Main --conf spark.default.parallelism=8 -- in.txt"
    })
public final class RunCommand implements Callable<Integer> {
  private static final int MOST_FINDINGS = 5;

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
      description = "Saves the findings, and the jobs, stages and tasks that ran.")
  private @Nullable Path profile;

  @Option(
      names = "--hot-spots",
      description = "Shows the methods and lines in which each stage spends its time.")
  private boolean hotSpots;

  @Mixin private ReportOptions reports = new ReportOptions();

  /** A command that writes to this terminal. */
  public RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try {
      requireNoMistake();
      Gates gates =
          reports.prepare(file, Stream.of(output, profile).filter(Objects::nonNull).toList());
      Notebook notebook =
          NotebookFile.isJar(file)
              ? NotebookFile.running(file.toAbsolutePath(), mainClass)
              : NotebookFile.read(file);
      BatchRun.Result result =
          new BatchRun(terminal, kernel(), keepGoing)
              .run(notebook, engine.setupFor(notebook), folder(), arguments);
      save(result);
      listFindings(result.report());
      var content =
          new HtmlReport.Content(
              String.valueOf(file.getFileName()), result.report(), result.pictures());
      boolean passed = reports.conclude(gates, content, terminal.err());
      return passed && !result.failed() ? ExitCode.OK : ExitCode.CELL_FAILED;
    } catch (NotebookException | SetupException | WrongCall e) {
      terminal.err().println(e.getMessage());
      return ExitCode.WRONG_CALL;
    }
  }

  private KernelCommand kernel() {
    KernelCommand installed = KernelCommand.installed();
    return hotSpots ? installed.withHotSpots() : installed;
  }

  private void save(BatchRun.Result result) throws NotebookException, WrongCall {
    if (output != null) {
      NotebookFile.write(result.notebook(), output);
    }
    if (profile != null) {
      OutputFiles.write(profile, out -> ProfileFile.write(result.report(), out));
    }
  }

  private void listFindings(ProfileReport report) {
    List<Finding> findings = report.findings();
    findings.stream()
        .limit(MOST_FINDINGS)
        .flatMap(finding -> FindingText.inFull(finding).stream())
        .forEach(terminal.err()::println);
    if (findings.size() > MOST_FINDINGS) {
      terminal
          .err()
          .println(
              Formats.count(findings.size() - MOST_FINDINGS, "more finding")
                  + ": --html and --profile have all.");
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
  private void requireNoMistake() throws WrongCall {
    if (mainClass != null && !NotebookFile.isJar(file)) {
      throw new WrongCall("Cannot run " + file + ": --class names a class in a .jar.");
    }
    if (NotebookFile.isJar(file) && !Files.isRegularFile(file)) {
      throw new WrongCall("Cannot open " + file + ": there is no such file.");
    }
    if (output != null) {
      if (!NotebookFile.holdsOutputs(output)) {
        throw OutputFiles.refusal(output, "only a .ipynb file holds outputs");
      }
      OutputFiles.requireWritable(output);
    }
    if (profile != null) {
      OutputFiles.requireOwnName(profile, "a profile is JSON");
      OutputFiles.requireWritable(profile);
    }
  }
}
