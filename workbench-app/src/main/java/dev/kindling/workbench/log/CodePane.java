package dev.kindling.workbench.log;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.report.SourceFolder;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.LogCode;
import java.util.stream.IntStream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The file of the call site that is looked at, scrolled to its line. */
final class CodePane extends VBox {
  private static final int LINES_ABOVE = 3;
  private static final int WIDEST_LINE = 500;
  private static final double LINE_HEIGHT = 20;

  private final Label title = Nodes.label("", "muted");
  private final Hyperlink choose;
  private final ListView<String> lines = Nodes.styled(new ListView<>(), "listing");
  private final LogCode code;

  CodePane(LogCode code) {
    this.code = code;
    choose = Nodes.link("", code::chooseFolder);
    lines.setFixedCellSize(LINE_HEIGHT);
    lines.setFocusTraversable(false);
    getStyleClass().add("code-pane");
    setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(new HBox(title, Nodes.spacer(), choose), lines);
    code.state().subscribe(this::show);
  }

  /** Goes back to the call site's line, or asks where the code is if that is not known. */
  void reveal() {
    LogCode.State state = code.state().getValue();
    CallSite site = state.site();
    if (site != null && state.listing() != null) {
      lines.getSelectionModel().select(site.line() - 1);
      // A list that was hidden has no height yet, and would scroll to the wrong place.
      getParent().applyCss();
      getParent().layout();
      lines.scrollTo(Math.max(0, site.line() - 1 - LINES_ABOVE));
    } else {
      code.chooseFolder();
    }
  }

  private void show(LogCode.State state) {
    SourceFolder.Listing listing = state.listing();
    title.setText(titleOf(state));
    choose.setText(state.folder() == null ? "Choose the source folder…" : "Change the folder…");
    Nodes.show(lines, listing != null);
    if (listing != null) {
      lines
          .getItems()
          .setAll(
              IntStream.range(0, listing.lines().size())
                  .mapToObj(index -> numbered(listing, index))
                  .toList());
      reveal();
    }
  }

  private static String numbered(SourceFolder.Listing listing, int index) {
    String text = listing.lines().get(index);
    String number = Integer.toString(index + 1);
    return " ".repeat(Math.max(0, 4 - number.length()))
        + number
        + "  "
        + text.substring(0, Math.min(WIDEST_LINE, text.length()));
  }

  private static String titleOf(LogCode.State state) {
    CallSite site = state.site();
    SourceFolder.Listing listing = state.listing();
    if (site == null) {
      return "No call site";
    }
    if (listing != null) {
      return listing.path() + ", line " + site.line();
    }
    return state.folder() == null
        ? site.describe()
        : site.describe() + " is not in exactly one file under " + state.folder();
  }
}
