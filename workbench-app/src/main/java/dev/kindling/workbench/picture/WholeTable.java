package dev.kindling.workbench.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.message.TableTask;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.charting.ChartSpec;
import dev.kindling.visualizers.charting.Charts;
import dev.kindling.visualizers.charting.ListedRows;
import dev.kindling.visualizers.picture.ChartPicture;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.Spreadsheet;
import dev.kindling.visualizers.picture.TablePage;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.Services;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Reaches all the rows of a displayed table: through its kernel, or else as far as they are stored.
 */
record WholeTable(
    TablePicture stored, @Nullable String outputId, NotebookModel notebook, Services services) {
  private static final String RUN_AGAIN = "Run the cell again";

  /** A chart, or a failure. */
  CompletableFuture<Output> chart(ChartSpec spec, TablePage order) {
    if (outputId == null || (stored.isWhole() && order.equals(stored.page()))) {
      return CompletableFuture.completedFuture(chartOfStored(spec));
    }
    return notebook
        .ask(outputId, order.code(), new TableTask.Chart(spec))
        .thenApply(answer -> isStale(answer) ? chartOfStored(spec) : answer);
  }

  /** Whether there is a way to all the rows, as far as can be known without asking. */
  boolean canSave() {
    return outputId != null || stored.isWhole();
  }

  /** Writes the file, and gives the words that say how it went. */
  CompletableFuture<String> saveCsv(Path file, TablePage order) {
    if (outputId == null || (stored.isWhole() && order.equals(stored.page()))) {
      return saveStored(file);
    }
    return notebook
        .ask(outputId, order.code(), new TableTask.SaveCsv(file.toAbsolutePath().toString()))
        .thenApply(
            answer ->
                answer instanceof Output.Display(NotePicture note, var _)
                    ? note.summary()
                    : "Not saved. " + problemIn(answer));
  }

  /** The first line of a failure's message. */
  static String problemIn(Output answer) {
    return answer instanceof Output.Failure failure
        ? failure.message().lines().findFirst().orElse(failure.name())
        : "";
  }

  private CompletableFuture<String> saveStored(Path file) {
    return services
        .onDisk(() -> PictureTools.write(file, Spreadsheet.CSV.textOf(stored).getBytes(UTF_8)))
        .thenApply(
            saved ->
                saved.isPresent() ? Spreadsheet.saved(stored.rows().size(), file) : "Not saved.");
  }

  private Output chartOfStored(ChartSpec spec) {
    ChartPicture chart = Charts.of(new ListedRows(stored.columns(), stored.rows()), spec);
    String partial = "Only the rows stored with the notebook. " + RUN_AGAIN + " to chart them all.";
    return new Output.Display(stored.hasMore() ? chart.noting(partial) : chart, null);
  }

  private static boolean isStale(Output answer) {
    return answer instanceof Output.Failure failure && failure.name().equals(TableTask.STALE);
  }
}
