package dev.kindling.workbench.cells;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.profile.event.CallSite;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.editor.CellEditor;
import dev.kindling.workbench.markdown.ImageSources;
import dev.kindling.workbench.markdown.Prose;
import dev.kindling.workbench.markdown.Surroundings;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.picture.Studio;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * One cell: its gutter, its editor or its prose, and its outputs. Each is made when it first shows.
 */
final class CellView extends HBox {
  private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
  private static final PseudoClass AMONG_SEVERAL = PseudoClass.getPseudoClass("among-several");

  private final CellModel cell;
  private final NotebookModel notebook;
  private final Studio studio;
  private final Host host;
  private final Gutter gutter;
  private final VBox text = new VBox();
  private final Label staleReason = Nodes.paragraph("", "stale-reason");
  private final HBox staleNote;
  private final Hyperlink expand;
  private final VBox outputs = new VBox();
  private @Nullable CellEditor editor;
  private @Nullable String renderedSource;
  private double measuredWidth = Double.NaN;
  private double measuredHeight;

  /** What a cell asks of the notebook around it. */
  record Host(Consumer<CallSite> goTo, Consumer<GrowingText> caretMoved) {}

  CellView(CellModel cell, NotebookModel notebook, Studio studio, Host host) {
    this.cell = cell;
    this.notebook = notebook;
    this.studio = studio;
    this.host = host;
    gutter = new Gutter(cell);
    staleNote =
        Nodes.styled(
            new HBox(staleReason, Nodes.link("Run it again", () -> notebook.run(cell))),
            "stale-note");
    expand =
        Nodes.styled(
            Nodes.link("Show the outputs", () -> notebook.collapse(List.of(cell), false)),
            "expand");
    setMinHeight(USE_PREF_SIZE);
    getStyleClass().add("notebook-cell");
    getChildren().addAll(gutter, Nodes.filling(new VBox(text, staleNote, expand, outputs)));
    for (ObservableValue<?> state :
        List.of(cell.content(), cell.activity(), cell.rendered(), cell.standing())) {
      Nodes.whileShown(this, state).subscribe((_, _) -> refresh());
    }
    refresh();
    text.setOnMouseClicked(this::editOnDoubleClick);
  }

  /** Markdown, with the images that this cell can name. */
  static Node proseOf(String markdown, CellModel cell, NotebookModel notebook, Studio studio) {
    var images = new ImageSources(notebook.document().folder(), cell.cell());
    return new Prose(new Surroundings(studio.services().dialogs()::browse, images, studio.layout()))
        .render(markdown);
  }

  CellModel cell() {
    return cell;
  }

  Gutter gutter() {
    return gutter;
  }

  CellEditor editor() {
    if (editor == null) {
      editor = new CellEditor(cell, notebook, studio.services(), studio.preferences());
      GrowingText area = editor.area();
      area.caretPositionProperty().subscribe((_, _) -> host.caretMoved().accept(area));
      editor.whenProblemsShow(() -> host.caretMoved().accept(area));
    }
    return editor;
  }

  boolean isEditing() {
    return editor != null && editor.area().isFocused();
  }

  /** Whether it holds nothing that the cell does not, such as typing to undo. */
  boolean isReplaceable() {
    return editor == null || !(editor.area().isUndoAvailable() || editor.area().isRedoAvailable());
  }

  void dispose() {
    if (editor != null) {
      editor.area().dispose();
    }
  }

  void setSelected(boolean lead, boolean amongSeveral) {
    pseudoClassStateChanged(SELECTED, lead);
    pseudoClassStateChanged(AMONG_SEVERAL, amongSeveral);
  }

  /** Puts the caret into its text. */
  void edit() {
    cell.rendered().set(false);
    editor().area().requestFocus();
  }

  /** What a screen reader says of it. */
  String description() {
    String kind = cell.isCode() ? "Code cell " + gutter.description() : "Text cell";
    return kind + ": " + cell.cell().source().lines().findFirst().orElse("empty");
  }

  /** One running cell has the page laid out at every frame, so the others keep their answer. */
  @Override
  protected double computePrefHeight(double width) {
    if (width != measuredWidth || isNeedsLayout()) {
      measuredHeight = super.computePrefHeight(width);
      measuredWidth = width;
    }
    return measuredHeight;
  }

  private void refresh() {
    gutter.refresh();
    showText();
    showOutputs();
    List<String> changed = cell.standing().getValue().changedInputs();
    staleReason.setText(String.join(", ", changed) + " changed after this cell ran.");
    Nodes.show(
        staleNote,
        cell.isCode()
            && !changed.isEmpty()
            && cell.activity().getValue() == CellModel.Activity.IDLE);
  }

  private void showText() {
    String source = cell.cell().source();
    if (cell.cell().kind() != Cell.Kind.MARKDOWN || !cell.rendered().get()) {
      renderedSource = null;
      if (!text.getChildren().contains(editor())) {
        text.getChildren().setAll(editor());
      }
    } else if (!source.equals(renderedSource)) {
      renderedSource = source;
      text.getChildren()
          .setAll(
              source.isBlank()
                  ? Nodes.label("Double-click to write text.", "muted")
                  : proseOf(source, cell, notebook, studio));
    }
  }

  private void showOutputs() {
    boolean any = !cell.cell().outputs().isEmpty();
    boolean collapsed = cell.isCollapsed();
    if (collapsed) {
      outputs.getChildren().clear();
    } else if (outputs.getChildren().isEmpty()
        && (any || cell.activity().getValue() != CellModel.Activity.IDLE)) {
      outputs.getChildren().add(new OutputsView(cell, notebook, studio, host.goTo()));
    }
    Nodes.show(expand, collapsed && any);
  }

  private void editOnDoubleClick(MouseEvent click) {
    if (click.getClickCount() == 2) {
      edit();
    }
  }
}
