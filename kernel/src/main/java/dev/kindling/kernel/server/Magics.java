package dev.kindling.kernel.server;

import static java.util.stream.Collectors.joining;

import dev.kindling.api.engine.Engine;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.CellText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Carries out the lines that start with {@code %} at the top of a cell.
 *
 * @param libraries takes jars and folders for the class path
 * @param arguments for a program that is given none
 */
record Magics(
    Engine engine,
    Programs programs,
    HotSpots hotSpots,
    Displays displays,
    LoadMagic loader,
    Consumer<List<Path>> libraries,
    List<String> arguments) {
  void run(CellText cell, Magic magic) throws CellFailure {
    try {
      switch (KnownMagic.of(magic)
          .orElseThrow(() -> new IllegalArgumentException(KnownMagic.explainUnknown(magic)))) {
        case CLASSPATH -> addToClassPath(magic);
        case CLUSTER -> reshape(magic);
        case HELP -> showHelp(HelpMagic.pageOn(magic.text()));
        case HOTSPOTS -> requestHotSpots(magic);
        case LOAD -> loader.load(magic.text());
        case RUN -> runProgram(RunMagic.parse(magic.text()));
        case CONF, ENGINE, MAVEN -> requireDoneByClient(magic);
        case SQL, TIME -> {}
      }
    } catch (IllegalArgumentException e) {
      Output.Mark mark = cell.mark(magic.start(), magic.end(), String.valueOf(e.getMessage()));
      throw CellFailure.marked("Magic error", cell, List.of(mark));
    }
  }

  private void addToClassPath(Magic magic) {
    List<Path> entries = ClassPathMagic.entriesOf(magic.text());
    libraries.accept(entries);
    System.out.println(
        "On the class path: "
            + entries.stream()
                .map(entry -> String.valueOf(entry.getFileName()))
                .collect(joining(", ")));
  }

  private void showHelp(String markdown) {
    displays.displayBundle(
        Map.of("text/markdown", markdown, "text/plain", HelpMagic.plain(markdown)));
  }

  /** On Spark it is no failure, so that a notebook runs unchanged. */
  private void reshape(Magic magic) {
    ClusterMagic.apply(magic.arguments(), engine)
        .ifPresentOrElse(
            System.out::println,
            () ->
                System.err.println(
                    magic.name()
                        + " shapes the embedded engine only. On Spark, the master and properties"
                        + " such as spark.executor.cores do that."));
  }

  private void requestHotSpots(Magic magic) {
    if (!magic.text().isEmpty()) {
      throw new IllegalArgumentException(
          "%hotspots stands alone on its line, above the code or the %run that it records");
    }
    hotSpots.request();
  }

  /** Its lines are those of no cell. */
  private void runProgram(RunMagic run) throws CellFailure {
    programs.run(run.program(), run.arguments().isEmpty() ? arguments : run.arguments(), "");
  }

  /** The client sees a cell before it runs, but no file that the cell loads. */
  private void requireDoneByClient(Magic magic) {
    if (loader.isLoading()) {
      throw new IllegalArgumentException(
          magic.name()
              + " cannot stand in a loaded file: move it to the notebook, above the %load");
    }
  }
}
