package dev.kindling.workbench.editor;

import dev.kindling.profile.finding.Finding;
import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.code.PathLiteral;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.LineMarks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** What is drawn on an editor's lines: tints behind the text, and notes and links at the right. */
final class LineNotes {
  private static final double MARGIN = 12;
  private static final double SHUFFLE_ROOM = 180;
  private static final double LINK_ROOM = 80;
  private static final double TIP_WIDTH = 420;

  private final GrowingText area;
  private final Consumer<PathLiteral> chooseFile;
  private final Layer behind = new Layer();
  private final Layer inFront = new Layer();
  private final Layer numbers = new Layer();
  private @Nullable Notes shown;

  private record Notes(LineMarks marks, List<PathLiteral> paths, int lines) {}

  LineNotes(GrowingText area, Consumer<PathLiteral> chooseFile) {
    this.area = area;
    this.chooseFile = chooseFile;
  }

  Node behind() {
    return new StackPane(behind, numbers);
  }

  Node inFront() {
    return inFront;
  }

  void show(LineMarks marks, List<PathLiteral> paths, boolean numbered) {
    var notes = new Notes(marks, paths, area.getParagraphs().size());
    numbers.countTo(numbered ? notes.lines() : 0);
    // A line may have come to wrap.
    List.of(behind, inFront, numbers).forEach(Layer::requestLayout);
    if (!notes.equals(shown)) {
      shown = notes;
      show(marks, paths);
    }
  }

  private void show(LineMarks marks, List<PathLiteral> paths) {
    behind.clear();
    inFront.clear();
    for (int line = 1; line <= area.getParagraphs().size(); line++) {
      int number = line;
      Long shuffled = marks.shuffled().get(line);
      if (shuffled != null) {
        behind.add(line, Nodes.styled(new Region(), "shuffle-line"));
      }
      if (marks.selectedLine() == line) {
        behind.add(line, Nodes.styled(new Region(), "selected-line"));
      }
      markGutter(line, marks.findingsOn(line));
      annotate(line, shuffled, paths.stream().filter(path -> path.line() == number).toList());
    }
  }

  private void markGutter(int line, List<Finding> findings) {
    if (findings.isEmpty()) {
      return;
    }
    String text =
        findings.stream()
            .map(finding -> finding.title() + "\n" + Formats.printable(finding.message()))
            .distinct()
            .collect(Collectors.joining("\n\n"));
    var details = new Tooltip(text);
    details.setWrapText(true);
    details.setMaxWidth(TIP_WIDTH);
    details.setShowDelay(Duration.ZERO);
    details.setShowDuration(Duration.INDEFINITE);
    Label mark = Nodes.label("!", "finding-mark");
    mark.setTooltip(details);
    mark.setAccessibleText("Line " + line + ": " + text);
    var row = new HBox(mark);
    row.setPickOnBounds(false);
    inFront.add(line, row);
  }

  private void annotate(int line, @Nullable Long shuffled, List<PathLiteral> paths) {
    area.keepFree(line - 1, (shuffled == null ? 0 : SHUFFLE_ROOM) + paths.size() * LINK_ROOM);
    if (shuffled == null && paths.isEmpty()) {
      return;
    }
    var row = new HBox(MARGIN);
    row.setAlignment(Pos.CENTER_RIGHT);
    row.setPadding(new Insets(0, MARGIN, 0, 0));
    row.setPickOnBounds(false);
    for (PathLiteral path : paths) {
      row.getChildren().add(Nodes.link("Choose file", () -> chooseFile.accept(path)));
    }
    if (shuffled != null) {
      Label note = Nodes.label("shuffle · " + Formats.count(shuffled, "record"), "shuffle-note");
      note.setMouseTransparent(true);
      row.getChildren().add(note);
    }
    inFront.add(line, row);
  }

  /** Lays each child over the whole of one line. */
  private final class Layer extends Region {
    private final Map<Region, Integer> lines = new HashMap<>();

    Layer() {
      setPickOnBounds(false);
    }

    void add(int line, Region child) {
      child.setManaged(false);
      lines.put(child, line);
      getChildren().add(child);
      requestLayout();
    }

    void countTo(int last) {
      while (getChildren().size() > last) {
        lines.remove((Region) getChildren().removeLast());
      }
      for (int line = getChildren().size() + 1; line <= last; line++) {
        add(line, Nodes.label("%3d".formatted(line), "line-number"));
      }
    }

    void clear() {
      lines.clear();
      getChildren().clear();
    }

    @Override
    protected void layoutChildren() {
      lines.forEach(
          (child, number) -> {
            int line = Math.min(number, area.getParagraphs().size());
            double top = area.lineTop(line - 1);
            child.resizeRelocate(0, top, getWidth(), area.lineTop(line) - top);
          });
    }
  }
}
