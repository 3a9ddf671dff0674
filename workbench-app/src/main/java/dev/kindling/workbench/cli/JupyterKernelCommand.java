package dev.kindling.workbench.cli;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.workbench.jupyter.JupyterKernel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/** {@code kindling jupyter-kernel}: what Jupyter starts for each notebook. */
@Command(
    name = JupyterKernelCommand.NAME,
    hidden = true,
    description = "Serves a kernel to Jupyter, which runs this itself after install-kernel.",
    footer = {"", "Example:", "  kindling jupyter-kernel connection.json"})
public final class JupyterKernelCommand implements Callable<Integer> {
  static final String NAME = "jupyter-kernel";

  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "FILE", description = "Jupyter's connection file.")
  private Path connection = Path.of("");

  @Mixin private EngineOptions engine = new EngineOptions();

  @Unmatched
  @SuppressWarnings("UnusedVariable") // Some front ends add arguments that are meant for IPython.
  private List<String> ignored = new ArrayList<>();

  /** A command that reports to this terminal why it cannot start. */
  public JupyterKernelCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try {
      JupyterKernel.serve(connection, engine.sessionsHere());
      return ExitCode.OK;
    } catch (SetupException e) {
      terminal.err().println(e.getMessage());
    } catch (IOException e) {
      terminal.err().println("Cannot use " + connection + ": " + FileProblems.explain(e) + ".");
    }
    return ExitCode.WRONG_CALL;
  }
}
