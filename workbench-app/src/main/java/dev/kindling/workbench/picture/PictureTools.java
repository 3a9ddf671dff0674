package dev.kindling.workbench.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.visualizers.Export;
import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.model.Services;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;

/** The links above a picture: zoom, and saving it. */
final class PictureTools extends HBox {
  private final PictureCanvas picture;
  private final Services services;
  private final Supplier<Path> folder;

  PictureTools(PictureCanvas picture, Services services, Supplier<Path> folder) {
    this.picture = picture;
    this.services = services;
    this.folder = folder;
    var formats =
        new ContextMenu(
            format("As PNG…", "png", Export::png),
            format("As SVG…", "svg", drawing -> Export.svg(drawing).getBytes(UTF_8)));
    Hyperlink save = Nodes.link("Save picture", () -> {});
    save.setOnAction(_ -> formats.show(save, Side.BOTTOM, 0, 4));
    getStyleClass().add("picture-tools");
    getChildren().addAll(Zoom.buttons(picture), save);
  }

  private MenuItem format(String name, String extension, Function<Drawing, byte[]> encoder) {
    var item = new MenuItem(name);
    item.setOnAction(_ -> picture.drawing().ifPresent(now -> save(now, extension, encoder)));
    return item;
  }

  private void save(Drawing drawing, String extension, Function<Drawing, byte[]> encoder) {
    Path suggestion = folder.get().resolve("picture." + extension);
    services
        .dialogs()
        .chooseDestination(suggestion, "." + extension)
        .ifPresent(
            file -> {
              var _ = services.onDisk(() -> write(file, encoder.apply(drawing)));
            });
  }

  static Path write(Path file, byte[] content) throws IOException {
    try {
      AtomicFile.write(file, content);
      return file;
    } catch (IOException e) {
      throw new IOException("Cannot save " + file + ": " + FileProblems.explain(e) + ".", e);
    }
  }
}
