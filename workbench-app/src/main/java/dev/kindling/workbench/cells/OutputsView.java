package dev.kindling.workbench.cells;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.controls.Bitmap;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.findings.FindingsView;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.output.Arrangement;
import dev.kindling.workbench.output.Block;
import dev.kindling.workbench.output.FollowModel;
import dev.kindling.workbench.output.Passage;
import dev.kindling.workbench.picture.FigureView;
import dev.kindling.workbench.picture.JobsView;
import dev.kindling.workbench.picture.Studio;
import dev.kindling.workbench.picture.TrailView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Everything under a code cell. Views are kept and updated, so a running cell does not flicker. */
final class OutputsView extends VBox {
  /** A cell can display in a loop, so its blocks are shown this many at a time. */
  private static final int PAGE = 25;

  private final CellModel cell;
  private final NotebookModel notebook;
  private final Studio studio;
  private final VBox blocks = Nodes.styled(new VBox(), "blocks");
  private final Hyperlink more = Nodes.link("", this::showMore);
  private final PassageView value = new PassageView();
  private final FindingsView findings;
  private final FollowModel followed;
  private @Nullable TrailView trail;
  private boolean hasJobsView;
  private int limit = PAGE;

  OutputsView(CellModel cell, NotebookModel notebook, Studio studio, Consumer<CallSite> goTo) {
    findings = new FindingsView(finding -> Optional.ofNullable(finding.site()).ifPresent(goTo));
    this.cell = cell;
    this.notebook = notebook;
    this.studio = studio;
    followed = new FollowModel(notebook::ask);
    getStyleClass().add("outputs");
    getChildren().addAll(blocks, more, findings);
    ObservableValue<Cell> content = Nodes.whileShown(this, cell.content());
    content.map(Cell::outputs).subscribe(this::show);
    content.map(Cell::executionCount).subscribe((_, _) -> followed.close());
    Nodes.whileShown(this, cell.activity())
        .subscribe(
            activity -> {
              if (activity != CellModel.Activity.IDLE) {
                prepareForJobs();
              }
            });
  }

  private void show(List<Output> outputs) {
    Arrangement arrangement = Arrangement.of(outputs);
    List<Block> all = arrangement.blocks();
    List<Block> shown = new ArrayList<>(all.subList(0, Math.min(limit, all.size())));
    if (shown.size() < all.size() && all.getLast() instanceof Block.Problem) {
      shown.add(all.getLast());
    }
    List<Node> views = blocks.getChildren();
    views.subList(Math.min(shown.size(), views.size()), views.size()).clear();
    for (int i = 0; i < shown.size(); i++) {
      Node before = i < views.size() ? views.get(i) : null;
      Node after = viewOf(shown.get(i), before);
      if (before == null) {
        views.add(after);
      } else if (!before.equals(after)) {
        views.set(i, after);
      }
    }
    more.setText("Show " + Formats.count(Math.min(PAGE, all.size() - shown.size()), "more output"));
    value.show(Passage.of(arrangement.value()));
    findings.show(arrangement.jobs() == null ? List.of() : arrangement.jobs().findings());
    if (arrangement.jobs() != null) {
      prepareForJobs();
    }
    Nodes.show(more, shown.size() < all.size());
    Nodes.show(blocks, !shown.isEmpty());
    Nodes.show(this, !outputs.isEmpty());
  }

  /** Done when the cell is queued, while the kernel is still compiling it. */
  private void prepareForJobs() {
    if (!hasJobsView) {
      hasJobsView = true;
      var host =
          new JobsView.Host(
              cell.jobs(),
              target -> notebook.selectInJob(cell, target),
              () -> notebook.inspect(cell),
              notebook.document()::folder);
      getChildren().add(new JobsView(host, studio, value));
    }
  }

  private void follow(@Nullable String outputId, int record) {
    if (trail == null) {
      trail = new TrailView(followed, studio, notebook.document()::folder);
      getChildren().add(getChildren().indexOf(more) + 1, trail);
    }
    followed.follow(outputId, record);
  }

  private void showMore() {
    limit += PAGE;
    show(cell.cell().outputs());
  }

  private Node viewOf(Block block, @Nullable Node before) {
    return switch (block) {
      case Block.Words(Passage words) -> passage(words, false, before);
      case Block.Records(Passage list, String id) -> {
        PassageView view = passage(list, false, before);
        view.onRecord(record -> follow(id, record));
        yield view;
      }
      case Block.Problem(Passage report) -> passage(report, true, before);
      case Block.Figure(Output.Display display) ->
          before instanceof FigureView figure && figure.update(display)
              ? figure
              : new FigureView(display, cell, notebook, studio, this::follow);
      case Block.Bitmap(Output.Foreign output) -> keptOr(block, before, () -> bitmap(output));
      case Block.Prose(String markdown) ->
          keptOr(block, before, () -> CellView.proseOf(markdown, cell, notebook, studio));
    };
  }

  private static PassageView passage(Passage text, boolean failure, @Nullable Node before) {
    PassageView view = before instanceof PassageView kept ? kept : new PassageView();
    view.pseudoClassStateChanged(PseudoClass.getPseudoClass("failure"), failure);
    view.show(text);
    return view;
  }

  private static Node keptOr(Block block, @Nullable Node before, Supplier<Node> anew) {
    Node view = before != null && block.equals(before.getUserData()) ? before : anew.get();
    view.setUserData(block);
    return view;
  }

  private Node bitmap(Output.Foreign output) {
    try {
      Image image = Bitmap.decode(output.png().orElseThrow());
      var frame = new HBox(new Bitmap(image, output.text(), widthProperty()));
      frame.setMinWidth(0);
      return frame;
    } catch (IOException e) {
      return Nodes.label("Cannot show this image: " + e.getMessage() + ".", "muted");
    }
  }
}
