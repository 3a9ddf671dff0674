package dev.kindling.workbench.markdown;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.workbench.controls.Nodes;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/** Lays out Markdown's blocks. */
public final class Prose {
  /** Blocks nested deeper than this are read as text. */
  private static final int MAX_DEPTH = 24;

  private static final Parser PARSER = Parser.builder().maxOpenBlockParsers(MAX_DEPTH).build();

  private final Consumer<String> browse;

  /** Prose whose web links, when clicked, are handed to a browser. */
  public Prose(Consumer<String> browse) {
    this.browse = browse;
  }

  /** The text as a column of blocks. */
  public Node render(String markdown) {
    return column(PARSER.parse(markdown), "prose");
  }

  private VBox column(org.commonmark.node.Node parent, String style) {
    VBox column = Nodes.styled(new VBox(), style);
    for (var child = parent.getFirstChild(); child != null; child = child.getNext()) {
      column.getChildren().add(block(child));
    }
    return column;
  }

  private Node block(org.commonmark.node.Node block) {
    return switch (block) {
      case Heading heading ->
          Nodes.styled(Inlines.of(heading, browse), "heading", "h" + heading.getLevel());
      case ListBlock list -> list(list);
      case BlockQuote quote -> column(quote, "quote");
      case FencedCodeBlock code -> verbatim(code.getLiteral());
      case IndentedCodeBlock code -> verbatim(code.getLiteral());
      case HtmlBlock html -> verbatim(html.getLiteral());
      case ThematicBreak _ -> Nodes.styled(new Region(), "rule");
      default -> Inlines.of(block, browse);
    };
  }

  private Node list(ListBlock list) {
    VBox rows = Nodes.styled(new VBox(), "items");
    int number =
        list instanceof OrderedList it ? requireNonNullElse(it.getMarkerStartNumber(), 1) : 0;
    for (var item = list.getFirstChild(); item != null; item = item.getNext()) {
      Label marker = Nodes.label(list instanceof OrderedList ? number++ + "." : "•", "marker");

      rows.getChildren().add(new HBox(marker, Nodes.filling(column(item, "items"))));
    }
    return rows;
  }

  private static Node verbatim(String text) {
    return Nodes.styled(
        new TextFlow(Nodes.styled(new Text(text.stripTrailing()), "run", "code")), "verbatim");
  }
}
