package dev.kindling.workbench.cli;

import dev.kindling.kernel.export.ExportException;
import dev.kindling.kernel.export.JobExport;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kindling export}: writes a notebook as a project for {@code spark-submit}. */
@Command(
    name = "export",
    description = {
      "Writes a notebook as a Maven project for spark-submit, with no dependency on Kindling.",
      "It runs nothing, and replaces no file."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:The project was written.",
      "1:A cell does what a job cannot.",
      "2:A wrong call, or a file that cannot be read or written."
    },
    footer = {"", "Example:", "  kindling export word-count.ipynb --job word-count"})
public final class ExportCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "NOTEBOOK", description = "A notebook (.ipynb) or script (.jsh).")
  private Path file = Path.of("");

  @Option(
      names = "--job",
      required = true,
      paramLabel = "DIR",
      description = "The project's folder.")
  private Path folder = Path.of("");

  /** A command that writes to this terminal. */
  public ExportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try {
      JobExport job = JobExport.of(NotebookFile.read(file), String.valueOf(file.getFileName()));
      job.writeTo(folder);
      job.notes().forEach(terminal.err()::println);
      terminal
          .out()
          .println(
              "Wrote "
                  + folder
                  + ", for Java "
                  + job.release()
                  + ". Its README.md says how to submit it.");
      return ExitCode.OK;
    } catch (ExportException e) {
      terminal.err().println(e.getMessage());
      return ExitCode.CELL_FAILED;
    } catch (NotebookException e) {
      terminal.err().println(e.getMessage());
      return ExitCode.WRONG_CALL;
    } catch (IOException e) {
      terminal
          .err()
          .println("Cannot write the project " + folder + ": " + FileProblems.explain(e) + ".");
      return ExitCode.WRONG_CALL;
    }
  }
}
