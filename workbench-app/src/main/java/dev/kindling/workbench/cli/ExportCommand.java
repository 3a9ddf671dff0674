package dev.kindling.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.export.ExportException;
import dev.kindling.kernel.export.JobExport;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.workbench.export.NotebookExport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kindling export}: writes a notebook as a page, as Markdown, or as a Maven project. */
@Command(
    name = "export",
    description = {
      "Writes a notebook as one HTML page, as Markdown, or as a Maven project for spark-submit.",
      "It runs nothing: a page shows the outputs that the notebook has stored."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:It was written.",
      "1:A cell does what a job cannot.",
      "2:A wrong call, or a file that cannot be read or written."
    },
    footer = {
      "",
      "Examples:",
      "  kindling export word-count.ipynb word-count.html",
      "  kindling export word-count.ipynb word-count.md",
      "  kindling export word-count.ipynb --job word-count"
    })
public final class ExportCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      index = "0",
      paramLabel = "NOTEBOOK",
      description = "A notebook (.ipynb) or script (.jsh).")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OUT",
      description = "A page (.html), or Markdown (.md) whose pictures go into a folder beside it.")
  private @Nullable Path document;

  @Option(
      names = "--job",
      paramLabel = "DIR",
      description =
          "The folder for a project that does not depend on Kindling. No file is replaced.")
  private @Nullable Path project;

  /** A command that writes to this terminal. */
  public ExportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try {
      if (document != null && project == null) {
        writeDocument(NotebookFile.read(file), document);
      } else if (project != null && document == null) {
        writeProject(NotebookFile.read(file), project);
      } else {
        throw new WrongCall("Name one thing to write: OUT.html, OUT.md or --job DIR.");
      }
      return ExitCode.OK;
    } catch (ExportException e) {
      terminal.err().println(e.getMessage());
      return ExitCode.CELL_FAILED;
    } catch (NotebookException | WrongCall e) {
      terminal.err().println(e.getMessage());
      return ExitCode.WRONG_CALL;
    }
  }

  private void writeDocument(Notebook notebook, Path target) throws WrongCall {
    OutputFiles.requireWritable(target);
    OutputFiles.requireApart(target, List.of(file));
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    try {
      NotebookExport.write(notebook, folder, String.valueOf(file.getFileName()), target);
    } catch (IOException e) {
      throw OutputFiles.refusal(target, FileProblems.explain(e));
    }
    terminal.out().println("Wrote " + target + ".");
    if (notebook.cells().stream().allMatch(cell -> cell.outputs().isEmpty())) {
      terminal.err().println("It has no outputs. `kindling run --output OUT.ipynb` stores them.");
    }
  }

  private void writeProject(Notebook notebook, Path folder) throws ExportException, WrongCall {
    JobExport job = JobExport.of(notebook, String.valueOf(file.getFileName()));
    try {
      job.writeTo(folder);
    } catch (IOException e) {
      throw new WrongCall(
          "Cannot write the project " + folder + ": " + FileProblems.explain(e) + ".", e);
    }
    job.notes().forEach(terminal.err()::println);
    String written = "Wrote " + folder + ", for Java " + job.release() + ".";
    terminal.out().println(written + " Its README.md says how to submit it.");
  }
}
