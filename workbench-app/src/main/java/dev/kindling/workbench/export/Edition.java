package dev.kindling.workbench.export;

import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.markdown.ImageSources.ImageData;
import java.io.IOException;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/** A document in one format, to which a notebook's parts are added in order. */
interface Edition {
  /** What a passage of plain text is. */
  enum Tone {
    PLAIN,
    WARNING,
    FAILURE
  }

  void prose(Node markdown);

  void code(String source, @Nullable Integer executionCount);

  void text(String text, Tone tone);

  void table(TablePicture table);

  void drawing(Drawing drawing, String description);

  void image(ImageData image, String description);

  /** Adds another tool's HTML, which {@link ForeignHtml} has made harmless. */
  void html(String cleaned);

  /** The address by which the document finds an image. */
  String addressOf(ImageData image);

  void save() throws IOException;
}
