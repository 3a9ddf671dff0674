package dev.kindling.workbench.picture;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.PlanPicture;
import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.output.PlanModel;
import dev.kindling.workbench.output.Subject;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A picture that a cell displayed, with the controls of its kind. */
public final class FigureView extends VBox {
  private final PictureCanvas picture;
  private final @Nullable MoveControls moves;
  private final @Nullable ResultControls table;
  private final PlanModel plan = new PlanModel();
  private Output.Display display;

  /**
   * The view of a display. A click on a record gives {@code follow} its id and the record's place.
   */
  public FigureView(
      Output.Display first,
      CellModel cell,
      NotebookModel notebook,
      Studio studio,
      ObjIntConsumer<@Nullable String> follow) {
    display = first;
    picture = new PictureCanvas(studio);
    HBox header = Nodes.styled(new HBox(), "figure-header");
    moves =
        first.picture() instanceof RepartitionPicture
            ? new MoveControls(picture, (id, value) -> notebook.slide(cell, id, value))
            : null;
    table =
        first.picture() instanceof TablePicture rows
            ? new ResultControls(
                new WholeTable(rows, first.sliderId(), notebook, studio.services()), picture)
            : null;
    Region controls =
        switch (first.picture()) {
          case RepartitionPicture _ -> requireNonNull(moves);
          case TablePicture _ -> requireNonNull(table).forms();
          case PlanPicture _ -> new PlanControls(plan);
          case NotePicture note when !note.code().isEmpty() ->
              new HBox(Nodes.link("Copy the call", this::copyCode));
          default -> Nodes.spacer();
        };
    HBox.setHgrow(controls, Priority.ALWAYS);
    header.getChildren().add(controls);
    plan.moment().subscribe(() -> draw(Target.NONE));
    header
        .getChildren()
        .add(new PictureTools(picture, studio.services(), notebook.document()::folder));
    Pointer.exploreOn(
        picture,
        switch (first.picture()) {
          case LineagePicture _ -> target -> select(target, notebook);
          case PartitionsPicture _ -> target -> followIfRecord(target, follow);
          case TablePicture _ -> requireNonNull(table)::click;
          default -> null;
        });
    getStyleClass().add("figure");
    getChildren().addAll(header, picture);
    if (table != null) {
      getChildren().add(1, table.details());
    }
    draw(Target.NONE);
  }

  /** Shows another display, if its picture is of the same kind. Tells whether it was. */
  public boolean update(Output.Display next) {
    // A note's controls depend on what it says.
    boolean sameKind =
        next.picture() instanceof NotePicture
            ? next.equals(display)
            : next.picture().getClass().equals(display.picture().getClass());
    if (sameKind && !next.equals(display)) {
      display = next;
      draw(Target.NONE);
    }
    return sameKind;
  }

  private void copyCode() {
    if (display.picture() instanceof NotePicture note) {
      Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, note.code()));
    }
  }

  private void followIfRecord(Target target, ObjIntConsumer<@Nullable String> follow) {
    if (target instanceof Target.OfRecord(int place)) {
      follow.accept(display.sliderId(), place);
    }
  }

  private void select(Target target, NotebookModel notebook) {
    notebook.markLineOf(target);
    draw(target);
  }

  private void draw(Target selection) {
    switch (display.picture()) {
      case RepartitionPicture it -> requireNonNull(moves).show(it, display.sliderId());
      case LineagePicture it -> picture.show(new Subject.Lineage(it, selection));
      case PlanPicture it -> {
        plan.show(it.plans().logical());
        picture.show(new Subject.Planned(it, plan.moment().getValue()));
      }
      case TablePicture it -> requireNonNull(table).show(it, display.sliderId());
      case Picture other -> picture.show(new Subject.Still(other));
    }
  }
}
