package dev.kindling.workbench.picture;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.charting.ChartGuess;
import dev.kindling.visualizers.charting.ChartSpec;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.ChartKind;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.Subject;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows a result as a table or as a chart, and saves it as CSV. */
final class ResultControls {
  private static final String STYLES =
      requireNonNull(ResultControls.class.getResource("result.css")).toExternalForm();

  private final HBox forms = Nodes.styled(new HBox(), "result-forms");
  private final ToggleButton asTable = form("Table", "Show as a table", this::showTable);
  private final Label remark = Nodes.paragraph("", "muted");
  private final ChartColumns columns = new ChartColumns(this::showChart);
  private final HBox chartControls =
      Nodes.styled(
          new HBox(columns, Nodes.link("Copy the call", this::copyCall)), "table-controls");
  private final TableControls tableControls;
  private final VBox details;
  private final PictureCanvas picture;
  private WholeTable whole;
  private @Nullable ChartSpec chart;

  /** Counts what was asked for, so that an answer that has been overtaken is dropped. */
  private int requests;

  ResultControls(WholeTable first, PictureCanvas picture) {
    whole = first;
    this.picture = picture;
    tableControls =
        new TableControls(first.stored(), this::drawPage, remark::setText, first.notebook()::ask);
    for (ChartKind kind : ChartKind.values()) {
      form(kind.title(), "Show as a " + kind.word() + " chart", () -> guessChart(kind));
    }
    remark.textProperty().subscribe(text -> Nodes.show(remark, !text.isEmpty()));
    var row = new FlowPane(tableControls, chartControls, Nodes.link("Save as CSV…", this::saveCsv));
    details = Nodes.styled(new VBox(Nodes.styled(row, "result-row"), remark), "result-details");
    forms.getStylesheets().add(STYLES);
    details.getStylesheets().add(STYLES);
  }

  /** The choice between the table and the charts. */
  HBox forms() {
    return forms;
  }

  /** The controls of what is chosen. */
  VBox details() {
    return details;
  }

  void show(TablePicture table, @Nullable String outputId) {
    whole = new WholeTable(table, outputId, whole.notebook(), whole.services());
    tableControls.show(table, outputId);
    showTable();
  }

  void click(Target target) {
    tableControls.click(target);
  }

  private ToggleButton form(String name, String meaning, Runnable show) {
    var button = Nodes.explained(Nodes.focusedOnlyByKeys(new ToggleButton(name)), meaning);
    button.setMinWidth(HBox.USE_PREF_SIZE);
    button.setOnAction(
        _ -> {
          mark(button);
          show.run();
        });
    forms.getChildren().add(button);
    return button;
  }

  /** In a ToggleGroup the arrow keys would move the mark and show nothing. */
  private void mark(ToggleButton chosen) {
    forms.getChildren().forEach(form -> ((ToggleButton) form).setSelected(form.equals(chosen)));
  }

  private void showTable() {
    mark(asTable);
    turnTo(null, "");
    drawPage(tableControls.table());
  }

  private void drawPage(TablePicture page) {
    if (chart == null) {
      picture.show(new Subject.Still(page));
    }
  }

  private void guessChart(ChartKind kind) {
    var guess = new ChartGuess(whole.stored().columns());
    if (guess.numbers().isEmpty()) {
      showTable();
      remark.setText("A chart needs a column of numbers, so count or cast first.");
    } else {
      showChart(guess.of(kind));
    }
  }

  private void showChart(ChartSpec spec) {
    turnTo(spec, "Charting all rows…");
    columns.show(spec, whole.stored().columns());
    int request = requests;
    var _ =
        whole
            .chart(spec, tableControls.table().page())
            .thenAccept(answer -> drawChart(request, answer));
  }

  private void drawChart(int request, Output answer) {
    if (request != requests) {
      return;
    }
    if (answer instanceof Output.Display display) {
      picture.show(new Subject.Still(display.picture()));
    } else {
      showTable();
    }
    remark.setText(WholeTable.problemIn(answer));
  }

  private void turnTo(@Nullable ChartSpec spec, String saying) {
    chart = spec;
    requests++;
    remark.setText(saying);
    Nodes.show(tableControls, spec == null);
    Nodes.show(chartControls, spec != null);
  }

  private void copyCall() {
    String call = requireNonNull(chart).call("df", whole.stored().columns());
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, call));
    remark.setText("Copied " + call + " Put your Dataset in the place of df.");
  }

  private void saveCsv() {
    if (!whole.canSave()) {
      remark.setText(
          "The notebook stores only a part of this table. Run the cell again to save it.");
      return;
    }
    Path suggestion = whole.notebook().document().folder().resolve("table.csv");
    whole.services().dialogs().chooseDestination(suggestion, ".csv").ifPresent(this::saveCsv);
  }

  private void saveCsv(Path file) {
    remark.setText("Saving all rows…");
    var _ = whole.saveCsv(file, tableControls.table().page()).thenAccept(remark::setText);
  }
}
