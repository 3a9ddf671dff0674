package dev.kindling.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.visualizers.Export;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.html.PageStyle;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.code.Highlighter;
import dev.kindling.workbench.markdown.ImageSources.ImageData;
import dev.kindling.workbench.markdown.Markdown;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** One page that holds its fonts and pictures, has no script, and loads nothing. */
final class HtmlEdition implements Edition {
  private static final String POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";
  private static final HtmlRenderer PROSE =
      HtmlRenderer.builder().extensions(Markdown.EXTENSIONS).build();

  private final Document page = Document.createShell("");
  private final Element body = page.body();
  private final Path target;

  HtmlEdition(String title, Path target) {
    this.target = target;
    page.outputSettings().prettyPrint(false);
    page.prependChild(new DocumentType("html", "", ""));
    page.charset(UTF_8);
    addMeta("http-equiv", "Content-Security-Policy", POLICY);
    addMeta("name", "viewport", "width=device-width, initial-scale=1");
    page.title(title);
  }

  private void addMeta(String attribute, String name, String content) {
    page.head().appendElement("meta").attr(attribute, name).attr("content", content);
  }

  @Override
  public void prose(Node markdown) {
    Element prose = body.appendElement("div").addClass("prose").html(PROSE.render(markdown));
    prose.select("code.language-java").forEach(code -> highlight(code.wholeText(), code));
  }

  @Override
  public void code(String source, @Nullable Integer executionCount) {
    Element cell = body.appendElement("div").addClass("cell");
    if (executionCount != null) {
      cell.appendElement("span").addClass("count").text("[" + executionCount + "]");
    }
    highlight(source, cell.appendElement("pre").appendElement("code"));
  }

  private static void highlight(String source, Element code) {
    code.empty();
    int written = 0;
    for (Highlighter.Token token : Highlighter.tokens(source)) {
      code.appendText(source.substring(written, token.start()));
      code.appendElement("span")
          .addClass(classOf(token.kind()))
          .text(source.substring(token.start(), token.end()));
      written = token.end();
    }
    code.appendText(source.substring(written));
  }

  @Override
  public void text(String text, Tone tone) {
    body.appendElement("pre").addClass("output").addClass(classOf(tone)).text(text);
  }

  @Override
  public void table(TablePicture table) {
    figure().appendChild(HtmlTable.of(table));
  }

  @Override
  public void drawing(Drawing drawing, String description) {
    String svg = Export.write(Export.svgIn(Export.newDocument(), drawing), "html");
    figure().attr("aria-label", description).appendChild(new DataNode(svg));
  }

  @Override
  public void image(ImageData image, String description) {
    figure().appendElement("img").attr("src", addressOf(image)).attr("alt", description);
  }

  @Override
  public void html(String cleaned) {
    figure().html(cleaned);
  }

  @Override
  public String addressOf(ImageData image) {
    return image.dataUri();
  }

  @Override
  public void save() throws IOException {
    try (InputStream own = requireNonNull(HtmlEdition.class.getResourceAsStream("notebook.css"))) {
      String css = PageStyle.css() + new String(own.readAllBytes(), UTF_8);
      page.head().appendElement("style").appendChild(new DataNode(css));
    }
    AtomicFile.write(target, page.outerHtml().getBytes(UTF_8));
  }

  private Element figure() {
    return body.appendElement("figure");
  }

  private static String classOf(Enum<?> kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
