package dev.kindling.workbench.markdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.kindling.kernel.notebook.Cell;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageSourcesTest {
  @TempDir Path root;
  private ImageSources images;

  @BeforeEach
  void layOutFiles() throws IOException {
    Path folder = Files.createDirectory(root.resolve("notebooks"));
    Files.writeString(folder.resolve("a b+c.PNG"), "abc");
    Files.writeString(folder.resolve("100%.gif"), "abc");
    Files.writeString(root.resolve("up.jpeg"), "abc");
    Files.writeString(folder.resolve("notes.txt"), "private");
    try (var huge = new RandomAccessFile(folder.resolve("huge.png").toFile(), "rw")) {
      huge.setLength((ImageSources.MAX_MEGABYTES << 20) + 1L);
    }
    Cell cell = Cell.of(Cell.Kind.MARKDOWN, "");
    var attachments = cell.extras().putObject("attachments");
    attachments.putObject("my shot.png").putArray("image/png").add("YW\n").add("Jj");
    attachments.putObject("page").put("text/html", "YWJj");
    images = new ImageSources(folder, cell);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a b+c.PNG                   | PNG
          ./a%20b+c.PNG?raw=true      | PNG
          100%.gif                    | GIF
          ../up.jpeg                  | JPEG
          attachment:my%20shot.png    | PNG
          data:image/webp;base64,YWJj | WEBP
          data:image/svg+xml,%61bc    | SVG
          """)
  void reads(String address, ImageSources.Format format) throws IOException {
    assertThat(images.read(address).format()).isEqualTo(format);
    assertThat(images.read(address).bytes()).asString().isEqualTo("abc");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://example.invalid/a.png | only a path
          //example.invalid/a.png       | only a path
          %5C%5Cexample.invalid/a.png   | only a path
          file:///a.png                 | only a path
          C:/a.png                      | only a path
          missing.png                   | no such file
          a%00.png                      | no file's name
          notes.txt                     | it is no PNG
          huge.png                      | 20 MB
          attachment:other              | no such attachment
          attachment:page               | it is no PNG
          data:text/html;base64,YWJj    | it is no PNG
          """)
  void refuses(String address, String reason) {
    assertThatIOException().isThrownBy(() -> images.read(address)).withMessageContaining(reason);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkDoesNotMakeAnImageOfAnotherFile() throws IOException {
    Files.createSymbolicLink(root.resolve("notebooks/link.png"), Path.of("notes.txt"));
    refuses("link.png", "it is no PNG");
  }
}
