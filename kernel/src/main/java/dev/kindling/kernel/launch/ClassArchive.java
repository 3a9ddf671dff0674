package dev.kindling.kernel.launch;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The classes that a kernel on Spark loads, which the JVM saves at the first one's exit. Later
 * kernels start in about two thirds of the time.
 */
final class ClassArchive {
  /** It has about 55 MB from a kernel that started no context, and from 90 MB from one that did. */
  private static final long USEFUL_BYTES = 75L << 20;

  private ClassArchive() {}

  /**
   * The JVM options. An archive fits one build of Kindling, which its class path names; those of
   * other builds are deleted, and so is one that is of little use.
   */
  static List<String> optionsFor(Path folder, String classPath) {
    File archive = folder.resolve("classes-%08x.jsa".formatted(classPath.hashCode())).toFile();
    Stream.ofNullable(folder.toFile().listFiles((_, name) -> name.endsWith(".jsa")))
        .flatMap(Arrays::stream)
        .filter(found -> !found.equals(archive) || found.length() < USEFUL_BYTES)
        .forEach(File::delete);
    return List.of("-XX:+AutoCreateSharedArchive", "-XX:SharedArchiveFile=" + archive);
  }
}
