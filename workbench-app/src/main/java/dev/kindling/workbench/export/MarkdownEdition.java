package dev.kindling.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.Export;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.markdown.ImageSources.Format;
import dev.kindling.workbench.markdown.ImageSources.ImageData;
import dev.kindling.workbench.markdown.Markdown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Document;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.renderer.markdown.MarkdownRenderer;
import org.jspecify.annotations.Nullable;

/** GitHub's Markdown, with the pictures in a folder beside it. */
final class MarkdownEdition implements Edition {
  private static final MarkdownRenderer RENDERER =
      MarkdownRenderer.builder().extensions(Markdown.EXTENSIONS).build();

  private final StringJoiner blocks = new StringJoiner("\n\n", "", "\n");
  private final Path target;
  private final PictureFolder pictures;

  MarkdownEdition(Path target) {
    this.target = target;
    pictures = new PictureFolder(target);
  }

  @Override
  public void prose(Node markdown) {
    blocks.add(RENDERER.render(markdown).stripTrailing());
  }

  @Override
  public void code(String source, @Nullable Integer executionCount) {
    add(SafeMarkdown.verbatim(source, "java"));
  }

  @Override
  public void text(String text, Tone tone) {
    add(SafeMarkdown.verbatim(text, "text"));
  }

  @Override
  public void table(TablePicture table) {
    List<TableColumn> columns = table.columns();
    Node head = rowOf(columns.stream().map(TableColumn::name).toList(), columns);
    var body = new TableBody();
    table.rows().forEach(values -> body.appendChild(rowOf(values, columns)));
    add(holding(holding(new TableBlock(), holding(new TableHead(), head)), body));
    add(holding(new Paragraph(), new Text(table.headline())));
  }

  private static Node rowOf(List<? extends @Nullable String> values, List<TableColumn> columns) {
    var row = new TableRow();
    for (int column = 0; column < columns.size(); column++) {
      var cell = new TableCell();
      if (columns.get(column).holdsNumbers()) {
        cell.setAlignment(TableCell.Alignment.RIGHT);
      }
      String value = values.get(column);
      String text = value == null ? "NULL" : Formats.printable(value);
      // A last backslash would escape the bar that follows.
      row.appendChild(holding(cell, new Text(text.endsWith("\\") ? text + " " : text)));
    }
    return row;
  }

  @Override
  public void drawing(Drawing drawing, String description) {
    image(new ImageData(Format.PNG, Export.png(drawing)), description);
  }

  @Override
  public void image(ImageData image, String description) {
    Node shown = holding(new Image(addressOf(image), null), new Text(description));
    add(holding(new Paragraph(), shown));
  }

  @Override
  public void html(String cleaned) {
    // After an empty line, a reader would take the rest for Markdown.
    blocks.add("<div>" + cleaned.replace("\r", "").replace("\n", "&#10;") + "</div>");
  }

  @Override
  public String addressOf(ImageData image) {
    return pictures.add(image);
  }

  @Override
  public void save() throws IOException {
    pictures.write();
    AtomicFile.write(target, blocks.toString().getBytes(UTF_8));
    pictures.removeUnused();
  }

  private void add(Node block) {
    prose(holding(new Document(), block));
  }

  private static Node holding(Node parent, Node child) {
    parent.appendChild(child);
    return parent;
  }
}
