package dev.kindling.workbench.model;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.event.CallSite;
import dev.kindling.workbench.output.Arrangement;
import dev.kindling.workbench.output.JobsModel;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One cell while its notebook is open. */
public final class CellModel {
  /** Where the cell stands with the kernel. */
  public enum Activity {
    IDLE,
    QUEUED,
    RUNNING
  }

  /** The key in a cell's metadata that says that its text is newer than its outputs. */
  private static final String EDITED = "kindling_edited_since_run";

  private final ObjectProperty<Cell> content;
  private final ObjectProperty<Activity> activity = new SimpleObjectProperty<>(Activity.IDLE);
  private final ObjectProperty<LineMarks> marks = new SimpleObjectProperty<>(LineMarks.NONE);
  private final BooleanProperty rendered;
  private final JobsModel jobs = new JobsModel();

  /** The labels of the runs that had the present text. Only their line numbers still hold. */
  private final Set<String> runsOfThisText = new HashSet<>();

  private final ObjectProperty<Standing> standing = new SimpleObjectProperty<>(Standing.UNRUN);

  private final Runnable edited;

  private int unfinishedRuns;

  /** Reports each change of its text or kind. */
  CellModel(Cell cell, Runnable edited) {
    this.edited = edited;
    content = new SimpleObjectProperty<>(cell);
    rendered = new SimpleBooleanProperty(!cell.source().isBlank());
    if (!cell.metadata().has(EDITED)) {
      runsOfThisText.add(label(cell.executionCount()));
    }
    content.map(Cell::outputs).subscribe(now -> jobs.show(Arrangement.of(now).jobs()));
  }

  /** The cell as it now is. */
  public Cell cell() {
    return content.get();
  }

  public ObservableValue<Cell> content() {
    return content;
  }

  public ObservableValue<Activity> activity() {
    return activity;
  }

  public ObservableValue<LineMarks> marks() {
    return marks;
  }

  /** Whether Markdown is shown as prose, and not in its editor. */
  public BooleanProperty rendered() {
    return rendered;
  }

  public JobsModel jobs() {
    return jobs;
  }

  /** How its last run in the present kernel went, and whether that still holds. */
  public ObservableValue<Standing> standing() {
    return standing;
  }

  public boolean isCode() {
    return cell().kind() == Cell.Kind.CODE;
  }

  /** Whether its text is newer than its outputs. */
  public boolean isEditedSinceRun() {
    Integer count = cell().executionCount();
    return count != null && !runsOfThisText.contains(label(count));
  }

  /** Whether its outputs are folded away. */
  public boolean isCollapsed() {
    JsonNode metadata = cell().metadata();
    return metadata.path("collapsed").asBoolean(false)
        || metadata.path("jupyter").path("outputs_hidden").asBoolean(false);
  }

  /** What stands before the cell: its run's number, or that it waits or runs. */
  public String prompt() {
    if (cell().kind() != Cell.Kind.CODE) {
      return "";
    }
    return switch (activity.getValue()) {
      case QUEUED -> "[…]";
      case RUNNING -> "[*]";
      case IDLE -> "[" + Objects.toString(cell().executionCount(), " ") + "]";
    };
  }

  /** Takes what the user typed. Marks go, since their lines may have moved. */
  public void edit(String source) {
    if (!source.equals(cell().source())) {
      forgetRuns();
      content.set(cell().withSource(source));
      edited.run();
    }
  }

  /** Makes it another kind of cell, with the same text. */
  public void changeKind(Cell.Kind kind) {
    if (kind != cell().kind()) {
      marks.set(LineMarks.NONE);
      rendered.set(false);
      content.set(cell().withKind(kind));
      edited.run();
    }
  }

  /** Makes its first line a heading of this level, and the cell one of text. */
  public void makeHeading(int level) {
    changeKind(Cell.Kind.MARKDOWN);
    edit(cell().source().replaceFirst("\\A(#+ *)?", "#".repeat(level) + " "));
  }

  /** Jupyter reads either key, and keeps the two in step. */
  void collapse(boolean collapsed) {
    if (isCode() && collapsed != isCollapsed()) {
      content.set(
          cell()
              .withMetadata(
                  metadata -> {
                    metadata.put("collapsed", collapsed);
                    ObjectNode jupyter =
                        metadata.get("jupyter") instanceof ObjectNode kept
                            ? kept
                            : metadata.putObject("jupyter");
                    jupyter.put("outputs_hidden", collapsed);
                  }));
    }
  }

  /** Goes back to an earlier state, but keeps the outputs of a run since then. */
  void restore(Cell earlier) {
    edit(earlier.source());
    changeKind(earlier.kind());
    Integer count = cell().executionCount();
    if (count == null || count.equals(earlier.executionCount())) {
      if (!earlier.metadata().has(EDITED)) {
        runsOfThisText.add(label(earlier.executionCount()));
      }
      content.set(cell().withRun(earlier.executionCount(), earlier.outputs()));
    }
  }

  void clearOutputs() {
    marks.set(LineMarks.NONE);
    content.set(cell().withRun(null, List.of()));
  }

  void stand(UnaryOperator<Standing> change) {
    standing.set(change.apply(standing.get()));
  }

  /** The cell as it is to be saved. */
  Cell stored() {
    if (isEditedSinceRun()) {
      return cell().withMetadata(metadata -> metadata.put(EDITED, true));
    }
    return cell().metadata().has(EDITED)
        ? cell().withMetadata(metadata -> metadata.remove(EDITED))
        : cell();
  }

  /** The cell as it is to be pasted, where its outputs would reach another kernel. */
  Cell copied() {
    return detached(stored());
  }

  /** Its kernel has gone, and with it whatever its outputs could ask for. */
  void detach() {
    if (activity.get() != Activity.RUNNING) {
      standing.set(Standing.UNRUN);
    }
    content.set(detached(cell()));
  }

  private static Cell detached(Cell cell) {
    List<Output> outputs = cell.outputs().stream().map(CellModel::detached).toList();
    return outputs.equals(cell.outputs()) ? cell : cell.withRun(cell.executionCount(), outputs);
  }

  private static Output detached(Output output) {
    return switch (output) {
      case Output.Display display -> new Output.Display(display.picture(), null);
      case Output.Result result -> new Output.Result(result.text());
      default -> output;
    };
  }

  /** Whether a place is in this cell, as its text now is. */
  boolean holds(CallSite site) {
    return site.source().equals(cell().id()) && runsOfThisText.contains(site.label());
  }

  void mark(UnaryOperator<LineMarks> change) {
    marks.set(change.apply(marks.get()));
  }

  void queued() {
    if (unfinishedRuns++ == 0) {
      activity.set(Activity.QUEUED);
    }
  }

  /** Shows a run of this source. A run that was skipped leaves the old outputs. */
  void show(CellRun run, String source) {
    if (run.state() != CellRun.State.SKIPPED && cell().kind() == Cell.Kind.CODE) {
      if (activity.get() != Activity.RUNNING) {
        begin(run, source);
      }
      content.set(cell().withRun(run.executionCount(), run.outputs()));
    }
    if (run.state() == CellRun.State.RUNNING) {
      activity.set(Activity.RUNNING);
    } else {

      activity.set(--unfinishedRuns > 0 ? Activity.QUEUED : Activity.IDLE);
    }
  }

  /** Replaces the pictures that have a slider. */
  void replaceSliding(UnaryOperator<Output.Display> replacement) {
    List<Output> outputs =
        cell().outputs().stream()
            .map(
                output ->
                    output instanceof Output.Display display && display.sliderId() != null
                        ? replacement.apply(display)
                        : output)
            .toList();
    content.set(cell().withRun(cell().executionCount(), outputs));
  }

  private void begin(CellRun run, String source) {
    marks.set(LineMarks.NONE);
    jobs.show(null);
    if (source.equals(cell().source())) {
      runsOfThisText.add(label(run.executionCount()));
    }
  }

  private void forgetRuns() {
    runsOfThisText.clear();
    marks.set(LineMarks.NONE);
  }

  private String label(@Nullable Integer executionCount) {
    return cell().programFile().orElse("cell " + executionCount);
  }
}
