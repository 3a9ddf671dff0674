package dev.kindling.workbench.cli;

import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.workbench.files.UserFolders;
import dev.kindling.workbench.terminal.Repl;
import dev.kindling.workbench.terminal.Screen;
import dev.kindling.workbench.terminal.SessionNews;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kindling repl}: runs cells as they are typed or piped in. */
@Command(
    name = "repl",
    description = {
      "Runs cells as you type them, with history, completion, and each job's stages as text.",
      "Piped input is run line by line, without prompts."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:You left, or all piped cells ran.",
      "1:A piped cell failed.",
      "2:A wrong call."
    },
    footer = {
      "",
      "Examples:",
      "  kindling repl",
      "  kindling repl --engine spark",
      "  echo 'spark.range(10).count()' | kindling repl"
    })
public final class ReplCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private EngineOptions engine = new EngineOptions();

  /** A command that uses this terminal. */
  public ReplCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Screen screen = terminal.screen();
    try (KernelSession session = engine.sessionsHere().apply(new SessionNews(screen::note))) {
      if (terminal.device().isInteractive()) {
        Repl.converse(session, screen, UserFolders.standard().data().resolve("repl-history"));
        return ExitCode.OK;
      }
      return Repl.runPiped(session, screen, terminal.in()) ? ExitCode.OK : ExitCode.CELL_FAILED;
    } catch (SetupException e) {
      screen.note(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      screen.note("Cannot use this terminal: " + FileProblems.explain(e) + ".");
    }
    return ExitCode.WRONG_CALL;
  }
}
