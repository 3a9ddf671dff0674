package dev.kindling.kernel.program.load;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.SourceFileAttribute;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Loads a program's classes and resources. Its parent comes first, as under spark-submit. */
final class ProgramLoader extends URLClassLoader {
  private static final int MAJOR_VERSION_OFFSET = 6;

  static {
    registerAsParallelCapable();
  }

  private final Build build;
  private final Map<String, JarFile> openJars = new HashMap<>();
  private final Set<String> sourceFiles = ConcurrentHashMap.newKeySet();

  ProgramLoader(Build build, ClassLoader parent) {
    super(build.jars().stream().map(ProgramLoader::urlOf).toArray(URL[]::new), parent);
    this.build = build;
  }

  /** Whether the class is the program's, whether or not this JVM has loaded it. */
  boolean owns(String className) {
    return locate(className) != null && getParent().getResource(fileOf(className)) == null;
  }

  /** Whether a class that has been loaded came from a source file of this name. */
  boolean hasLoadedFrom(String sourceFile) {
    return sourceFiles.contains(sourceFile);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    URL location = locate(name);
    if (location == null) {
      throw new ClassNotFoundException(name);
    }
    try {
      return location.openConnection() instanceof JarURLConnection entry
          ? defineFromJar(name, entry)
          : define(name, location.openStream(), location);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    for (JarFile jar : openJars.values()) {
      jar.close();
    }
    openJars.clear();
    super.close();
  }

  private Class<?> defineFromJar(String name, JarURLConnection entry) throws IOException {
    JarFile jar = open(entry);
    definePackageOf(name, jar.getManifest(), entry.getJarFileURL());
    return define(
        name, jar.getInputStream(jar.getEntry(entry.getEntryName())), entry.getJarFileURL());
  }

  private Class<?> define(String name, InputStream classFile, URL origin) throws IOException {
    try (classFile) {
      byte[] bytes = prepare(name, classFile.readAllBytes());
      return defineClass(name, bytes, 0, bytes.length, new CodeSource(origin, (CodeSigner[]) null));
    }
  }

  /** The JVM's own cache would outlive this loader, and serve a rebuilt jar's old classes. */
  private synchronized JarFile open(JarURLConnection entry) throws IOException {
    String url = entry.getJarFileURL().toString();
    JarFile jar = openJars.get(url);
    if (jar == null) {
      entry.setUseCaches(false);
      jar = entry.getJarFile();
      openJars.put(url, jar);
    }
    return jar;
  }

  private @Nullable URL locate(String className) {
    return build.isPassedOver().test(className) ? null : findResource(fileOf(className));
  }

  private byte[] prepare(String name, byte[] bytes) {
    try {
      ByteBuffer header = ByteBuffer.wrap(bytes);
      int version = header.getChar(MAJOR_VERSION_OFFSET);
      if (header.getInt(0) == ClassFile.MAGIC_NUMBER && version > ClassFile.latestMajorVersion()) {
        int feature = Runtime.version().feature();
        throw new UnsupportedClassVersionError(
            "%s was compiled for Java %d, and Kindling runs on Java %d. Build it with --release %3$d or lower."
                .formatted(name, feature + version - ClassFile.latestMajorVersion(), feature));
      }
      ClassFile.of()
          .parse(bytes)
          .findAttribute(Attributes.sourceFile())
          .map(SourceFileAttribute::sourceFile)
          .ifPresent(file -> sourceFiles.add(file.stringValue()));
      return build.rewrite().apply(bytes);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new ClassFormatError("The class file of " + name + " is damaged: " + e.getMessage());
    }
  }

  /** The manifest gives a package its version, which programs print. */
  private synchronized void definePackageOf(
      String className, @Nullable Manifest manifest, URL jar) {
    String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
    if (manifest != null && !name.isEmpty() && getDefinedPackage(name) == null) {
      definePackage(name, manifest, jar);
    }
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  private static URL urlOf(Path jar) {
    try {
      return jar.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
