package dev.kindling.workbench.markdown;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.magic.Magic;
import dev.kindling.workbench.code.Highlighter;
import dev.kindling.workbench.controls.Nodes;
import java.util.Locale;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.ThematicBreak;

/** Lays out Markdown's blocks. */
public final class Prose {
  private static final Set<String> COLOURED_LANGUAGES =
      Set.of("", "java", "jshell", "scala", "sql");

  private final Surroundings surroundings;

  /** Prose in these surroundings. */
  public Prose(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  /** The text as a column of blocks. */
  public Node render(String markdown) {
    return column(Markdown.parse(markdown), "prose");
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
          Nodes.styled(Inlines.of(heading, surroundings), "heading", "h" + heading.getLevel());
      case ListBlock list -> list(list);
      case BlockQuote quote -> column(quote, "quote");
      case TableBlock table -> table(table);
      case FencedCodeBlock code ->
          verbatim(code.getLiteral(), requireNonNullElse(code.getInfo(), ""));
      case IndentedCodeBlock code -> verbatim(code.getLiteral(), "");
      case HtmlBlock html -> verbatim(html.getLiteral(), "html");
      case ThematicBreak _ -> Nodes.styled(new Region(), "rule");
      default -> Inlines.of(block, surroundings);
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

  private Node table(TableBlock table) {
    GridPane grid = Nodes.styled(new GridPane(), "grid");
    int line = 0;
    for (var part : Markdown.childrenOf(table)) {
      for (var row : Markdown.childrenOf(part)) {
        grid.addRow(
            line++,
            Markdown.childrenOf(row).stream()
                .map(cell -> tableCell((TableCell) cell))
                .toArray(Node[]::new));
      }
    }
    return grid;
  }

  private Node tableCell(TableCell cell) {
    TextFlow words = Nodes.styled(Inlines.of(cell, surroundings), cell.isHeader() ? "th" : "td");
    if (cell.getAlignment() != null) {
      words.setTextAlignment(TextAlignment.valueOf(cell.getAlignment().name()));
    }
    return words;
  }

  /** A block of code, in colours if its language is Java, SQL or not named. */
  public static Node verbatim(String literal, String info) {
    String language = info.strip().toLowerCase(Locale.ROOT);
    // The highlighter knows SQL by a cell's first line.
    String lead = language.equals("sql") ? Magic.SQL + "\n" : "";
    String text = lead + literal.stripTrailing();
    TextFlow flow = Nodes.styled(new TextFlow(), "verbatim");
    int done = lead.length();
    for (Highlighter.Token token : Highlighter.tokens(text)) {
      if (COLOURED_LANGUAGES.contains(language) && token.start() >= done) {
        flow.getChildren().add(code(text.substring(done, token.start()), "plain"));
        flow.getChildren().add(code(text.substring(token.start(), token.end()), token.style()));
        done = token.end();
      }
    }
    flow.getChildren().add(code(text.substring(done), "plain"));
    return flow;
  }

  private static Text code(String text, String style) {
    return Nodes.styled(new Text(text), "run", "code", style);
  }
}
