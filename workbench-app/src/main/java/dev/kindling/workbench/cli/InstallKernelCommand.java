package dev.kindling.workbench.cli;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.workbench.jupyter.KernelSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kindling install-kernel}: registers Kindling's kernel with Jupyter. */
@Command(
    name = "install-kernel",
    sortOptions = false,
    description = "Registers Kindling's kernel for JupyterLab and VS Code.",
    footer = {
      "",
      "Examples:",
      "  kindling install-kernel",
      "  kindling install-kernel --prefix .venv",
      "  kindling install-kernel --master spark://HOST:7077 --name cluster"
    })
public final class InstallKernelCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(
      names = "--prefix",
      paramLabel = "DIR",
      description = "A Python environment to install into. Without it, your own Jupyter folder.")
  private @Nullable Path prefix;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Jupyter's name for it. Without it, kindling or kindling-spark.")
  private @Nullable String name;

  @Mixin private EngineOptions engine = new EngineOptions();

  /** A command that writes to this terminal. */
  public InstallKernelCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Path data = prefix == null ? KernelSpec.usersDataFolder() : prefix.resolve("share/jupyter");
    try {
      KernelSpec spec = spec(engine.setup().engine());
      Path folder = spec.installIn(data);
      terminal.out().println("Installed the kernel in " + folder + ".");
      terminal.out().println("In JupyterLab or VS Code, choose \"" + spec.displayName() + "\".");
      return ExitCode.OK;
    } catch (SetupException | WrongCall e) {
      terminal.err().println(e.getMessage());
    } catch (IOException e) {
      terminal.err().println("Cannot write into " + data + ": " + FileProblems.explain(e) + ".");
    }
    return ExitCode.WRONG_CALL;
  }

  private KernelSpec spec(EngineChoice choice) throws WrongCall {
    String id = requireNonNullElse(name, choice.spark() ? "kindling-spark" : "kindling");
    if (!id.matches("\\w[\\w.-]*")) {
      throw new WrongCall("A kernel's name is made of letters, digits, dots and hyphens.");
    }
    String usual = choice.spark() ? "Kindling on Spark" : "Kindling";
    List<String> arguments = new ArrayList<>(List.of(JupyterKernelCommand.NAME));
    arguments.addAll(engine.asArguments());
    return new KernelSpec(
        id.toLowerCase(Locale.ROOT), name == null ? usual : usual + " (" + name + ")", arguments);
  }
}
