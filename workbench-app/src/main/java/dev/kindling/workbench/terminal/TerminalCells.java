package dev.kindling.workbench.terminal;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs cells with their text and progress on a screen, and their input from a keyboard. */
public final class TerminalCells {
  private final KernelSession session;
  private final Screen screen;
  private final Keyboard keyboard;
  private volatile String lastPrinted = "";
  private volatile CompletableFuture<Optional<String>> awaitedLine =
      CompletableFuture.completedFuture(Optional.empty());

  /** Cells that run in this session. */
  public TerminalCells(KernelSession session, Screen screen, Keyboard keyboard) {
    this.session = session;
    this.screen = screen;
    this.keyboard = keyboard;
  }

  /** Runs a cell to its end. One that is a program is given the arguments. */
  public CellRun run(Cell cell, List<String> arguments) {
    lastPrinted = "";
    var watch = new CellWatch(this::askForLine, this::print);
    CellRun run = watch.until(session.execute(cell, arguments, watch), () -> attend(watch));
    screen.showProgress(List.of());
    return run;
  }

  /** Whether the last cell ended by printing this, as it does its value. */
  boolean endedWith(String text) {
    return lastPrinted.equals(text + "\n");
  }

  private void attend(CellWatch watch) {
    keyboard.attend();
    // Bars would run into what the user types.
    Optional<CellRun> run = watch.running().filter(_ -> awaitedLine.isDone());
    screen.showProgress(run.map(CellRun::jobs).orElse(List.of()));
  }

  private CompletableFuture<Optional<String>> askForLine() {
    CompletableFuture<Optional<String>> line = keyboard.askForLine();
    awaitedLine = line;
    return line;
  }

  private void print(Output.Printed text) {
    lastPrinted = text.text();
    screen.print(text);
    if (screen.isUnread()) {
      session.stop();
    }
  }
}
