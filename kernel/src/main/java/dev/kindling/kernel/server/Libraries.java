package dev.kindling.kernel.server;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Loads the jars that were added to a kernel. What the kernel has already comes first. */
final class Libraries extends URLClassLoader {
  private static final Pattern VERSION = Pattern.compile("-\\d.*");

  static {
    registerAsParallelCapable();
  }

  private final List<Path> jars = new CopyOnWriteArrayList<>();

  /** The parent may be spark-submit's loader, with the jars that the installation adds. */
  Libraries(ClassLoader parent) {
    super(new URL[0], parent);
    if (parent instanceof URLClassLoader submitted) {
      Arrays.stream(submitted.getURLs())
          .map(url -> Path.of(URI.create(url.toString())))
          .forEach(jars::add);
    }
  }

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
    Stream<Path> classPath =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .map(Path::of);
    return Stream.concat(classPath, jars.stream())
        .map(Libraries::nameOf)
        .filter(other -> libraryOf(other).equals(libraryOf(name)))
        .findFirst()
        .filter(other -> !other.equals(name));
  }

  private static String nameOf(Path jar) {
    return String.valueOf(jar.getFileName());
  }

  private static String libraryOf(String jarName) {
    return VERSION.matcher(jarName).replaceFirst("");
  }
}
