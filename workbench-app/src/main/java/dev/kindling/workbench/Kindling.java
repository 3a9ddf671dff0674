package dev.kindling.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.workbench.cli.CompareCommand;
import dev.kindling.workbench.cli.ExportCommand;
import dev.kindling.workbench.cli.InstallKernelCommand;
import dev.kindling.workbench.cli.JupyterKernelCommand;
import dev.kindling.workbench.cli.ProfileCommand;
import dev.kindling.workbench.cli.ReplCommand;
import dev.kindling.workbench.cli.RunCommand;
import dev.kindling.workbench.cli.SizeCommand;
import dev.kindling.workbench.cli.Terminal;
import dev.kindling.workbench.cli.WhatIfCommand;
import dev.kindling.workbench.window.Launch;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The entry point: opens the workbench, or hands over to a subcommand. */
@Command(
    name = "kindling",
    description = "Opens the workbench, where you write Spark's Java API and watch it run.",
    footer = {
      "",
      "Examples:",
      "  kindling",
      "  kindling word-count.ipynb",
      "  kindling run word-count.ipynb"
    })
public final class Kindling implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description =
          "A notebook (.ipynb), script (.jsh) or Spark event log. Without it, the welcome"
              + " notebook.")
  private @Nullable Path file;

  @Option(
      names = "--source",
      paramLabel = "DIR",
      description = "The folder with the code behind an event log.")
  private @Nullable Path source;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  @SuppressWarnings("UnusedVariable") // Picocli answers it.
  private boolean help;

  private Kindling(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs the command and exits with its code. */
  public static void main(String[] arguments) {
    System.exit(execute(Terminal.standard(), arguments));
  }

  /** Runs the command, and gives its exit code. */
  public static int execute(Terminal terminal, String... arguments) {
    return new CommandLine(new Kindling(terminal))
        .addSubcommand(new RunCommand(terminal))
        .addSubcommand(new ReplCommand(terminal))
        .addSubcommand(new ExportCommand(terminal))
        .addSubcommand(new InstallKernelCommand(terminal))
        .addSubcommand(new JupyterKernelCommand(terminal))
        .addSubcommand(new ProfileCommand(terminal))
        .addSubcommand(new CompareCommand(terminal))
        .addSubcommand(new WhatIfCommand(terminal))
        .addSubcommand(new SizeCommand(terminal))
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(terminal.out(), true, UTF_8))
        .setErr(new PrintWriter(terminal.err(), true, UTF_8))
        .execute(arguments);
  }

  @Override
  public Integer call() {
    return Launch.open(file, source, terminal.err());
  }
}
