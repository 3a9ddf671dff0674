package dev.kindling.workbench.model;

import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.notebook.Output;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What is wrong with a cell: as its run has found, or as the kernel finds once typing rests. */
public final class CellProblems {
  private static final long REST_MILLIS = 500;

  private final CellModel cell;
  private final CellAssistant assistant;
  private final Executor afterRest;
  private final ObjectProperty<Found> found = new SimpleObjectProperty<>(Found.NOTHING);
  private int turn;

  /**
   * The problems of one version of a cell's text.
   *
   * @param byRun whether the cell's output explains them already
   */
  public record Found(String source, List<Problem> problems, boolean byRun) {
    static final Found NOTHING = new Found("", List.of(), false);

    /** Those that hold for a text. */
    public List<Problem> in(String text) {
      return text.equals(source) ? problems : List.of();
    }
  }

  /** Follows a cell, on the UI thread. */
  public CellProblems(CellAssistant assistant, Executor ui) {
    this.assistant = assistant;
    cell = assistant.cell();
    afterRest = CompletableFuture.delayedExecutor(REST_MILLIS, TimeUnit.MILLISECONDS, ui);
  }

  /** It may be of an earlier text, until the next check has answered. */
  public ObservableValue<Found> found() {
    return found;
  }

  /** Has the text checked, unless it changes again first, once the user is not in mid-word. */
  public void checkSoon(BooleanSupplier inMidWord) {
    int own = ++turn;
    afterRest.execute(
        () -> {
          if (own == turn && inMidWord.getAsBoolean()) {
            checkSoon(inMidWord);
          } else if (own == turn) {
            String source = cell.cell().source();
            var _ = assistant.check().thenAccept(problems -> take(own, source, problems));
          }
        });
  }

  /** Takes the places at which the cell's run failed, in the place of all else. */
  public void showRun(List<Output.Mark> errors) {
    String source = cell.cell().source();
    turn++;
    found.set(
        new Found(source, errors.stream().map(mark -> problemOf(mark, source)).toList(), true));
  }

  private void take(int own, String source, List<Problem> problems) {
    if (own == turn) {
      found.set(new Found(source, problems, false));
    }
  }

  private static Problem problemOf(Output.Mark mark, String source) {
    List<String> lines = List.of(source.split("\n", -1));
    int line = Math.clamp(mark.site().line() - 1, 0, lines.size() - 1);
    int lineStart = lines.stream().limit(line).mapToInt(each -> each.length() + 1).sum();
    int length = lines.get(line).length();
    int from = Math.max(0, Math.min(mark.column(), length - 1));
    int to = Math.min(from + mark.length(), length);
    return new Problem(lineStart + from, lineStart + to, mark.message(), mark.fixes());
  }
}
