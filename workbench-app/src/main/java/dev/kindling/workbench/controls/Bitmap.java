package dev.kindling.workbench.controls;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableNumberValue;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image from a file's bytes. It shrinks to fit what it lies in. */
public final class Bitmap extends ImageView {
  private static final int MAX_MEGAPIXELS = 50;

  /** Shows an image, no wider than a room. */
  public Bitmap(Image image, String description, ObservableNumberValue room) {
    super(image);
    setPreserveRatio(true);
    setAccessibleText(description.isBlank() ? "Image" : description);
    fitWidthProperty().bind(Bindings.min(image.getWidth(), room));
  }

  /**
   * Decodes an image. Its size is read first, since a small file can claim any.
   *
   * @throws IOException whose message says why not, in words that can follow a colon
   */
  public static Image decode(byte[] bytes) throws IOException {
    try (var header = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(header);
      if (!readers.hasNext()) {
        throw new IOException("the window shows only PNG, JPEG, GIF and BMP");
      }
      ImageReader reader = readers.next();
      reader.setInput(header);
      if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_MEGAPIXELS * 1_000_000L) {
        throw new IOException("it has over " + MAX_MEGAPIXELS + " million pixels");
      }
    }
    var image = new Image(new ByteArrayInputStream(bytes));
    if (image.isError()) {
      throw new IOException("it is damaged", image.getException());
    }
    return image;
  }
}
