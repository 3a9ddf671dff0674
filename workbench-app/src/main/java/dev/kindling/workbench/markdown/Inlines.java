package dev.kindling.workbench.markdown;

import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.controls.Bitmap;
import dev.kindling.workbench.controls.Nodes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.scene.transform.Shear;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/** Lays out the text within one block. */
final class Inlines {
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://\\S+");

  /** A node that is yet to be laid out, and what its ancestors ask of it. */
  private record Pending(Node node, Set<String> styles, String address) {}

  private final TextFlow flow = Nodes.styled(new TextFlow(), "paragraph");
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final Surroundings surroundings;

  private Inlines(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  /** Walks with a stack of its own, since emphasis can nest without limit. */
  static TextFlow of(Node block, Surroundings surroundings) {
    var inlines = new Inlines(surroundings);
    inlines.pending.push(new Pending(block, Set.of(), ""));
    while (!inlines.pending.isEmpty()) {
      inlines.visit(inlines.pending.pop());
    }
    return inlines.flow;
  }

  private void visit(Pending next) {
    switch (next.node()) {
      case org.commonmark.node.Text text -> write(text.getLiteral(), next, "run");
      case Code code -> write(code.getLiteral(), next, "code");
      case HtmlInline html -> write(html.getLiteral(), next, "run");
      case SoftLineBreak _ -> write(" ", next, "run");
      case HardLineBreak _ -> write("\n", next, "run");
      case Emphasis _ -> descend(next, "emphasis", next.address());
      case StrongEmphasis _ -> descend(next, "strong", next.address());
      case Link link when WEB_ADDRESS.matcher(link.getDestination()).matches() ->
          descend(next, "link", link.getDestination());
      case Strikethrough _ -> descend(next, "struck", next.address());
      case Image image when WEB_ADDRESS.matcher(image.getDestination()).matches() ->
          write(
              "Image on the web: " + Markdown.wordsOf(image),
              new Pending(image, next.styles(), image.getDestination()),
              "link");
      case Image image -> load(image);
      default -> descend(next, "run", next.address());
    }
  }

  private void load(Image image) {
    Text placeholder = Nodes.styled(new Text(), "run", "remark");
    flow.getChildren().add(placeholder);
    surroundings.background().execute(() -> decode(image, placeholder));
  }

  private void decode(Image image, Text placeholder) {
    String address = image.getDestination();
    try {
      var decoded = Bitmap.decode(surroundings.images().read(address).bytes());
      Platform.runLater(
          () ->
              flow.getChildren()
                  .set(
                      flow.getChildren().indexOf(placeholder),
                      new Bitmap(decoded, Markdown.wordsOf(image), flow.widthProperty())));
    } catch (IOException e) {
      String reason = "[Cannot show " + Formats.brief(address, 80) + ": " + e.getMessage() + ".]";
      Platform.runLater(() -> placeholder.setText(reason));
    }
  }

  private void descend(Pending parent, String style, String address) {
    Set<String> styles = new HashSet<>(parent.styles());
    styles.add(style);
    for (Node child = parent.node().getLastChild(); child != null; child = child.getPrevious()) {
      pending.push(new Pending(child, styles, address));
    }
  }

  /** No italic face is bundled, so emphasis is slanted, word by word to let it wrap. */
  private void write(String literal, Pending source, String style) {
    boolean slanted = source.styles().contains("emphasis");
    for (String part : slanted ? literal.split("(?<= )", -1) : new String[] {literal}) {
      Text text = Nodes.styled(new Text(part), "run", style);
      text.getStyleClass().addAll(source.styles());
      if (slanted) {
        text.getTransforms().add(new Shear(-0.18, 0, 0, text.getBaselineOffset()));
      }
      if (!source.address().isEmpty()) {
        link(text, source.address());
      }
      flow.getChildren().add(text);
    }
  }

  private void link(Text text, String address) {
    Tooltip.install(text, new Tooltip(address));
    text.setAccessibleRole(AccessibleRole.HYPERLINK);
    text.setFocusTraversable(true);
    text.setOnMouseClicked(_ -> surroundings.browse().accept(address));
    text.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            surroundings.browse().accept(address);
          }
        });
  }
}
