package dev.kindling.workbench.terminal;

import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TablePicture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads cells, runs them, and shows their outputs and jobs as text. */
public final class Repl {
  private static final String HELP =
      """
      Enter runs a cell once it is whole, and Alt+Enter adds a line. Tab completes.
      Ctrl+C clears the line or stops the cell. Ctrl+R searches the history.
        /vars     lists the variables
        /restart  starts a fresh kernel
        /exit     leaves, as Ctrl+D does
        %help     lists the magics and helpers\
      """;

  private final KernelSession session;
  private final Screen screen;
  private final Prompt prompt;
  private final TerminalCells cells;
  private boolean failed;

  private Repl(KernelSession session, Screen screen, Prompt prompt) {
    this.session = session;
    this.screen = screen;
    this.prompt = prompt;
    cells = new TerminalCells(session, screen, prompt);
  }

  /** Runs the cells in a stream, and tells whether all succeeded. */
  public static boolean runPiped(KernelSession session, Screen screen, InputStream in) {
    var repl = new Repl(session, screen, new PipedPrompt(in, session));
    repl.loop();
    return !repl.failed;
  }

  /** Prompts at the process's terminal until the user leaves. */
  public static void converse(KernelSession session, Screen screen, Path history)
      throws IOException {
    // Asking the terminal about grapheme clusters would swallow what is typed meanwhile.
    try (Terminal terminal = TerminalBuilder.builder().graphemeCluster(false).build()) {
      var prompt = new EditingPrompt(terminal, session, screen, prepared(history, screen));
      screen.note("Kindling: sc and spark are ready. /help lists the keys, and Ctrl+D leaves.");
      new Repl(session, screen, prompt).loop();
    }
  }

  /** Cells may hold passwords, so only their user may read the history. */
  private static Optional<Path> prepared(Path history, Screen screen) {
    try {
      Files.createDirectories(history.toAbsolutePath().resolveSibling(""));
      Files.write(history, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      var permissions = Files.getFileAttributeView(history, PosixFileAttributeView.class);
      if (permissions != null) {
        permissions.setPermissions(PosixFilePermissions.fromString("rw-------"));
      }
      return Optional.of(history);
    } catch (IOException e) {
      screen.note("Cannot keep the history in " + history + ": " + FileProblems.explain(e) + ".");
      return Optional.empty();
    }
  }

  private void loop() {
    while (!screen.isUnread()) {
      String entry = prompt.nextEntry().orElse("/exit");
      if (entry.strip().equals("/exit")) {
        return;
      } else if (Entries.isCommand(entry)) {
        obey(entry.strip());
      } else if (!entry.isBlank()) {
        run(entry);
      }
    }
  }

  private void obey(String command) {
    switch (command) {
      case "/help" -> screen.note(HELP);
      case "/vars" -> session.variables().join().forEach(this::describe);
      case "/restart" -> {
        session.restart();
        screen.note("The kernel is new, and the variables are gone.");
      }
      default -> {
        screen.note("There is no " + command + ". /help lists the commands.");
        failed = true;
      }
    }
  }

  private void describe(VariableInfo variable) {
    show(variable.type() + " " + variable.name() + " = " + Formats.printable(variable.value()));
    for (VariableInfo.Detail detail : variable.details()) {
      show((detail.label() + ": " + detail.text()).indent(2).stripTrailing());
    }
  }

  private void run(String code) {
    CellRun run = cells.run(Cell.of(Cell.Kind.CODE, code), List.of());
    List<String> pictures =
        run.outputs().stream()
            .flatMap(output -> unprinted(output).stream())
            .map(Picture::text)
            .filter(text -> !cells.endedWith(text))
            .toList();
    screen.finishLine();
    pictures.forEach(screen::note);
    CellWatch.jobsOf(run).ifPresent(jobs -> JobsText.of(jobs).forEach(screen::note));
    run.failure().ifPresent(failure -> failure.report().forEach(screen::note));
    failed |= run.state() != CellRun.State.SUCCEEDED;
  }

  /** A picture that a session does not print along with the cell's text. */
  private static Optional<Picture> unprinted(Output output) {
    if (!(output instanceof Output.Display(Picture picture, var _))) {
      return Optional.empty();
    }
    return switch (picture) {
      case JobsPicture _, TablePicture _, NotePicture _ -> Optional.empty();
      default -> Optional.of(picture).filter(other -> !other.reportsOnJobs());
    };
  }

  private void show(String line) {
    screen.print(new Output.Printed(false, line + "\n"));
  }
}
