package dev.kindling.kernel.server;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Loads the jars that were added to a kernel. What the kernel has already comes first. */
final class Libraries extends URLClassLoader {
  private static final Pattern VERSION = Pattern.compile("-\\d.*");

  static {
    registerAsParallelCapable();
  }

  private final List<Path> jars = new CopyOnWriteArrayList<>();
  private final Map<Path, Path> packed = new HashMap<>();

  /** The parent may be spark-submit's loader, with the jars that the installation adds. */
  Libraries(ClassLoader parent) {
    super(new URL[0], parent);
    if (parent instanceof URLClassLoader submitted) {
      Arrays.stream(submitted.getURLs())
          .map(url -> Path.of(URI.create(url.toString())))
          .forEach(jars::add);
    }
  }

  /** What the kernel itself was started with. */
  static List<Path> classPath() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(Path::of)
        .toList();
  }

  /** Executors take only jars, so a folder's classes are packed into one. */
  List<Path> forExecutors() {
    return jars.stream()
        .map(
            entry ->
                Files.isDirectory(entry) ? packed.computeIfAbsent(entry, Libraries::pack) : entry)
        .toList();
  }

  /** Jars, and folders of classes. */
  List<Path> jars() {
    return List.copyOf(jars);
  }

  void add(Path jar) {
    try {
      addURL(jar.toUri().toURL());
      jars.add(jar);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The name of the jar that holds another version of this library, and would be used instead. */
  Optional<String> hiding(Path jar) {
    String name = nameOf(jar);
    return Stream.concat(classPath().stream(), jars.stream())
        .map(Libraries::nameOf)
        .filter(other -> libraryOf(other).equals(libraryOf(name)))
        .findFirst()
        .filter(other -> !other.equals(name));
  }

  private static Path pack(Path folder) {
    try {
      Path jar = Files.createTempFile("kindling-classes", ".jar");
      jar.toFile().deleteOnExit();
      try (var out = new ZipOutputStream(Files.newOutputStream(jar));
          Stream<Path> files =
              Files.find(
                  folder, Integer.MAX_VALUE, (file, _) -> file.toString().endsWith(".class"))) {
        for (Path file : files.toList()) {
          out.putNextEntry(
              new ZipEntry(folder.relativize(file).toString().replace(File.separatorChar, '/')));
          Files.copy(file, out);
        }
      }
      return jar;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String nameOf(Path jar) {
    return String.valueOf(jar.getFileName());
  }

  private static String libraryOf(String jarName) {
    return VERSION.matcher(jarName).replaceFirst("");
  }
}
