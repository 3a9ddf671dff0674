package dev.kindling.workbench.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** The dialect of text cells: CommonMark, with GitHub's tables and strikethrough. */
public final class Markdown {
  public static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), StrikethroughExtension.create());

  /** What is nested deeper is read as text, since rendering recurses. */
  private static final int MAX_DEPTH = 24;

  private static final Parser PARSER =
      Parser.builder()
          .extensions(EXTENSIONS)
          .maxOpenBlockParsers(MAX_DEPTH)
          .maxInlineNesting(MAX_DEPTH)
          .build();
  private static final TextContentRenderer PLAIN = TextContentRenderer.builder().build();

  /** A heading's words, and its level from 1 to 6. */
  public record Title(int level, String text) {}

  private Markdown() {}

  /** A text's tree. */
  public static Node parse(String source) {
    return PARSER.parse(source);
  }

  /** A text's headings in order. */
  public static List<Title> titles(String source) {
    List<Title> titles = new ArrayList<>();
    for (Node block : childrenOf(parse(source))) {
      if (block instanceof Heading heading) {
        titles.add(new Title(heading.getLevel(), wordsOf(heading)));
      }
    }
    return titles;
  }

  static List<Node> childrenOf(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  /** What is written in a node, without its markup. */
  static String wordsOf(Node parent) {
    return childrenOf(parent).stream()
        .map(child -> child.getFirstChild() == null ? PLAIN.render(child) : wordsOf(child))
        .collect(Collectors.joining());
  }
}
