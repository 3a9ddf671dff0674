package dev.kindling.benchmarks;

import static dev.kindling.benchmarks.RealWindow.onUi;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.Workbench;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BooleanSupplier;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;

/**
 * Times work in a real window, each from the user's act to the end of the frame that shows it:
 * opening a long notebook, scrolling it, typing, completing, and stopping a cell that only prints.
 */
public final class Editing {
  private static final int CELLS = 2_000;

  private static final Duration PAUSE = Duration.ofSeconds(2);
  private static final String LINE =
      "var pairs%d = sc.parallelize(List.of(\"a\", \"b\"), 2).mapToPair(w -> new Tuple2<>(w,"
          + " 1));\n";
  private static final String TYPED =
      "lines = sc.textFile(\"a.txt\").map(s -> s.trim()).filter(s -> !s.isEmpty()); ";
  private static final List<String> COMPLETED =
      List.of(
          "sc.",
          "spark.read().",
          "sc.textFile(\"a\").map(line -> line.",
          "spark.range(9).groupBy(\"id\").",
          "var words = sc.parallelize(List.of(\"a\"));\nwords.");

  private final RealWindow window = RealWindow.open(Loaded.untitled(RealWindow.HOME));
  private final Scene scene = window.scene();
  private final Workbench workbench = window.workbench();

  /** Even gaps would put every key at the same moment of a frame. */
  private final Random gaps = new Random(1);

  private Editing() {}

  /** Takes no arguments. */
  public static void main(String[] arguments) throws NotebookException, InterruptedException {
    var editing = new Editing();
    System.out.println("| Act | Times | Median, ms | 95th percentile, ms | Slowest, ms |");
    System.out.println("| --- | --: | --: | --: | --: |");
    editing.open();
    editing.scroll();
    editing.type(5);
    editing.type(40);
    editing.type(200);
    editing.complete("below 1,500 cells that have not run");
    onUi(() -> run(editing.workbench::createNotebook));
    editing.complete("in a short notebook");
    editing.stopPrinting();
    editing.window.exit();
  }

  /** A quarter of the cells are text, and one in ten of the others has a job's picture. */
  private void open() throws NotebookException, InterruptedException {
    List<Output> job = outputsOf(LINE.formatted(0) + "pairs0.reduceByKey(Integer::sum).count()");
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < CELLS; i++) {
      Cell code = Cell.of(Cell.Kind.CODE, LINE.formatted(i).repeat(1 + i % 5).strip());
      cells.add(
          i % 4 == 0
              ? Cell.of(Cell.Kind.MARKDOWN, "## Part " + i + "\nSome **words** about `pairs`.")
              : code.withRun(i, i % 10 == 1 ? job : List.of(new Output.Result("2"))));
    }
    List<Long> times = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      Path file = RealWindow.HOME.resolve("long" + round + ".ipynb");
      NotebookFile.write(Notebook.of(cells), file);
      Thread.sleep(PAUSE);
      times.add(
          time(
              () -> workbench.open(file),
              () -> notebook().document().file().getValue().equals(file)));
    }
    report("Open %,d cells".formatted(CELLS), times);
  }

  private void scroll() throws InterruptedException {
    Thread.sleep(PAUSE);
    List<Long> times = new ArrayList<>();
    for (int notch = 0; notch < 600; notch++) {
      times.add(time(() -> scene.lookup(".page").fireEvent(wheel()), () -> true));
    }
    report("Scroll by a notch", times);
  }

  private void type(int lines) throws InterruptedException {
    startCell(LINE.formatted(0).repeat(lines - 1));
    List<Long> times = new ArrayList<>();
    for (String key : keysOf(TYPED)) {
      Thread.sleep(gaps.nextLong(70, 120));
      times.add(time(() -> typeKey(key), () -> true));
    }
    report("A keystroke in " + lines + " lines", times);
  }

  private void complete(String where) throws InterruptedException {
    onUi(() -> run(() -> notebook().cells().selection().moveBy(CELLS)));
    List<Long> times = new ArrayList<>();
    for (int round = 0; round < 2; round++) {
      for (String code : COMPLETED) {
        startCell(code.substring(0, code.length() - 1));
        times.add(time(() -> typeKey("."), this::completionsShow));
      }
    }
    report("Completion " + where, times);
  }

  private void stopPrinting() throws InterruptedException {
    List<Long> keys = new ArrayList<>();
    List<Long> stops = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      startCell("for (long i = 0; ; i++) System.out.println(i);");
      onUi(() -> run(view()::runAndAdd));
      Thread.sleep(PAUSE);
      for (String key : keysOf("// still typing")) {
        Thread.sleep(gaps.nextLong(70, 120));
        keys.add(time(() -> typeKey(key), () -> true));
      }
      stops.add(time(notebook().kernel()::stop, this::isIdle));
    }
    report("A keystroke while a cell prints without end", keys);
    report("Stop that cell", stops);
  }

  private List<Output> outputsOf(String code) throws InterruptedException {
    startCell(code);
    time(() -> view().run(), this::isIdle);
    return onUi(() -> notebook().cells().selected().cell().outputs());
  }

  private void startCell(String code) throws InterruptedException {
    time(
        () -> {
          view().add(Cell.Kind.CODE);
          view().editor().area().replaceSelection(code);
        },
        () -> true);
    Thread.sleep(PAUSE);
  }

  /** It includes the wait for the next frame. */
  private long time(Runnable act, BooleanSupplier done) throws InterruptedException {
    long start = System.nanoTime();
    onUi(() -> run(act));
    while (!onUi(done::getAsBoolean)) {
      Thread.sleep(1);
    }
    window.awaitFrame();
    return System.nanoTime() - start;
  }

  private boolean isIdle() {
    return notebook().runner().queue().unfinished().isEmpty();
  }

  private boolean completionsShow() {
    return scene.getRoot().getChildrenUnmodifiable().stream()
        .anyMatch(
            layer ->
                layer.getStyleClass().contains("caret-overlay")
                    && layer.isVisible()
                    && layer.lookup(".completions") != null);
  }

  private NotebookModel notebook() {
    return workbench.notebook();
  }

  private NotebookView view() {
    return (NotebookView) scene.lookup(".notebook");
  }

  private void typeKey(String key) {
    view()
        .editor()
        .area()
        .fireEvent(
            new KeyEvent(
                KeyEvent.KEY_TYPED, key, "", KeyCode.UNDEFINED, false, false, false, false));
  }

  private static ScrollEvent wheel() {
    return new ScrollEvent(
        ScrollEvent.SCROLL,
        0,
        0,
        0,
        0,
        false,
        false,
        false,
        false,
        false,
        false,
        0,
        -40,
        0,
        -40,
        ScrollEvent.HorizontalTextScrollUnits.NONE,
        0,
        ScrollEvent.VerticalTextScrollUnits.NONE,
        0,
        0,
        null);
  }

  private static boolean run(Runnable act) {
    act.run();
    return true;
  }

  private static void report(String act, List<Long> nanos) {
    List<Long> sorted = nanos.stream().sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %.0f | %.0f | %.0f |%n",
        act,
        sorted.size(),
        sorted.get(sorted.size() / 2) / 1e6,
        sorted.get(sorted.size() * 95 / 100) / 1e6,
        sorted.getLast() / 1e6);
  }

  private static List<String> keysOf(String text) {
    return text.chars().mapToObj(Character::toString).toList();
  }
}
