package dev.kindling.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.workbench.markdown.ImageSources.ImageData;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * The pictures beside a Markdown file. Each is named after its content, so a new export never
 * changes one that the old file shows.
 */
final class PictureFolder {
  private static final String OWN_NAMES = "kindling-????????-????-????-????-????????????.*";

  private final Path folder;
  private final Map<Path, ImageData> pictures = new HashMap<>();

  PictureFolder(Path markdown) {
    String name = String.valueOf(markdown.getFileName());
    folder = markdown.resolveSibling(name.substring(0, name.lastIndexOf('.')) + "_files");
  }

  /** Takes a picture in, and gives its address from the Markdown file. */
  String add(ImageData image) {
    String name =
        "kindling-" + UUID.nameUUIDFromBytes(image.bytes()) + "." + image.format().extension();
    pictures.put(folder.resolve(name), image);
    String escaped = URLEncoder.encode(String.valueOf(folder.getFileName()), UTF_8);
    return escaped.replace("+", "%20") + "/" + name;
  }

  void write() throws IOException {
    if (!pictures.isEmpty() && !Files.isDirectory(folder)) {
      if (Files.exists(folder)) {
        throw new FileSystemException(null, null, folder + " is a file, where its pictures go");
      }
      Files.createDirectory(folder);
    }
    for (Map.Entry<Path, ImageData> picture : pictures.entrySet()) {
      AtomicFile.write(picture.getKey(), picture.getValue().bytes());
    }
  }

  /** Deletes the pictures that only earlier exports showed. */
  void removeUnused() throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, OWN_NAMES)) {
      for (Path file : files) {
        if (!pictures.containsKey(file)) {
          Files.delete(file);
        }
      }
    }
  }
}
