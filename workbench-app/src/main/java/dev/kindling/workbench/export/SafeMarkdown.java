package dev.kindling.workbench.export;

import dev.kindling.profile.text.Formats;
import dev.kindling.workbench.markdown.ImageSources;
import dev.kindling.workbench.markdown.ImageSources.ImageData;
import dev.kindling.workbench.markdown.Markdown;
import java.io.IOException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Reads Markdown so that it runs and fetches nothing: HTML becomes text, and images local. */
final class SafeMarkdown extends AbstractVisitor {
  private static final int LONGEST_ADDRESS_SHOWN = 80;
  private static final Pattern WEB = Pattern.compile("(?i)https?://");
  private static final Pattern HARMLESS_LINK =
      Pattern.compile("(?i)https?:|mailto:|[^:/#?]*+(?!:)");

  private final ImageSources images;
  private final Function<ImageData, String> addresses;

  SafeMarkdown(ImageSources images, Function<ImageData, String> addresses) {
    this.images = images;
    this.addresses = addresses;
  }

  Node parse(String source) {
    Node document = Markdown.parse(source);
    document.accept(this);
    return document;
  }

  static FencedCodeBlock verbatim(String text, String language) {
    var block = new FencedCodeBlock();
    block.setInfo(language);
    block.setLiteral(text.stripTrailing() + "\n");
    return block;
  }

  @Override
  public void visit(HtmlBlock html) {
    replace(html, verbatim(html.getLiteral(), "html"));
  }

  @Override
  public void visit(HtmlInline html) {
    replace(html, new Text(html.getLiteral()));
  }

  @Override
  public void visit(FencedCodeBlock code) {
    // A fence that its cell left open must not take in the cells that follow.
    code.setClosingFenceLength(code.getOpeningFenceLength());
  }

  @Override
  public void visit(Link link) {
    visitChildren(link);
    if (!HARMLESS_LINK.matcher(link.getDestination()).lookingAt()) {
      link.setDestination("#");
    }
  }

  @Override
  public void visit(Image image) {
    visitChildren(image);
    String address = image.getDestination();
    String shown = Formats.brief(address, LONGEST_ADDRESS_SHOWN);
    if (WEB.matcher(address).lookingAt()) {
      var link = new Link(address, image.getTitle());
      link.appendChild(new Text("Image at " + shown));
      replace(image, image.getParent() instanceof Link ? link.getFirstChild() : link);
      return;
    }
    try {
      image.setDestination(addresses.apply(images.read(address)));
    } catch (IOException e) {
      replace(image, new Text("[Cannot show " + shown + ": " + e.getMessage() + ".]"));
    }
  }

  private static void replace(Node old, Node replacement) {
    old.insertBefore(replacement);
    old.unlink();
  }
}
