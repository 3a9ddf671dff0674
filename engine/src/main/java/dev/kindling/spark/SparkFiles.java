package dev.kindling.spark;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.files.AddedFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the files that {@code addFile} has copied, on the driver or in a task. */
public final class SparkFiles {
  private SparkFiles() {}

  /** The absolute path of the file that was added under this name. */
  public static String get(String name) {
    return root().resolve(name).toString();
  }

  public static String getRootDirectory() {
    return root().toString();
  }

  static void add(String path, boolean recursive) {
    try {
      Path source = AddedFiles.find(path);
      if (Files.isDirectory(source) && !recursive) {
        throw new SparkException(path + " is a folder. Add it with addFile(path, true).");
      }
      new AddedFiles(root()).add(source);
    } catch (FileAlreadyExistsException e) {
      throw Unchecked.rethrow(
          new SparkException(
              "A file with other contents has been added under the name of " + path, e));
    } catch (IOException | SparkException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private static Path root() {
    try {
      return ActiveCluster.get().scratch().addedFiles();
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }
}
