package dev.kindling.kernel.lookup;

import static java.util.stream.Collectors.toSet;

import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.source.Renamer;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.Modifier;

/**
 * The top-level classes that are worth offering to a cell, under Spark's names: the JDK's, Spark's
 * and those of added libraries. What the kernel and the engine are made of is left out.
 */
public final class ClassNames {
  private static final Pattern CLASS_FILE = Pattern.compile("(?:[a-z]\\w*/)*[A-Za-z]\\w*\\.class");
  private static final Pattern OF_SPARK =
      Pattern.compile("(?:org\\.apache\\.(?:spark|hadoop)|scala)\\.");

  /** The last are public in the embedded engine only for the sake of its other packages. */
  private static final Pattern HIDDEN =
      Pattern.compile(
          "\\.(?:internal|shaded|embedded)\\.|\\.package$|\\.spark\\.(?:scala\\.|(?:ActiveCluster|ClusterHost|Partitioners|status\\.StatusBoard)$)");

  private final Renamer renamer;
  private final List<Path> classPath;
  private final List<Path> libraries;
  private final NavigableSet<String> listed = new TreeSet<>();
  private final Map<String, Boolean> isPublic = new HashMap<>();

  /**
   * When first asked, it lists the JDK, Spark's part of the class path, and all of the libraries.
   */
  public ClassNames(Renamer renamer, List<Path> classPath, List<Path> libraries) {
    this.renamer = renamer;
    this.classPath = classPath;
    this.libraries = libraries;
  }

  private NavigableSet<String> names() {
    if (listed.isEmpty()) {
      ModuleFinder.ofSystem().findAll().forEach(this::addModule);
      classPath.stream()
          .flatMap(entry -> classesIn(entry).stream())
          .filter(name -> !renamer.hasRenames() || name.startsWith("dev.kindling.spark."))
          .map(name -> renamer.hasRenames() ? renamer.restore(name) : name)
          .filter(name -> OF_SPARK.matcher(name).lookingAt())
          .forEach(listed::add);
      libraries.forEach(library -> listed.addAll(classesIn(library)));
      listed.removeIf(HIDDEN.asPredicate());
    }
    return listed;
  }

  /** The full names of the public classes that have this simple name. */
  public List<String> named(String simpleName, Draft draft) {
    String ending = "." + simpleName;
    return names().stream().filter(name -> name.endsWith(ending) && isPublic(name, draft)).toList();
  }

  /** A package's public classes whose names start so. */
  Stream<String> classesIn(String packageName, String prefix, Draft draft) {
    int dot = packageName.length();
    return startingWith(packageName + "." + prefix)
        .filter(name -> name.lastIndexOf('.') == dot && isPublic(name, draft));
  }

  /**
   * The last parts of the packages right below another.
   *
   * @param parent with its dot, or empty for the top
   */
  List<String> packagesIn(String parent) {
    List<String> found = new ArrayList<>();
    String name = names().ceiling(parent);
    while (name != null && name.startsWith(parent)) {
      int dot = name.indexOf('.', parent.length());
      if (dot > 0) {
        found.add(name.substring(parent.length(), dot));
      }
      name = names().higher(dot > 0 ? name.substring(0, dot + 1) + Character.MAX_VALUE : name);
    }
    return found;
  }

  private Stream<String> startingWith(String prefix) {
    return names().subSet(prefix, prefix + Character.MAX_VALUE).stream();
  }

  private boolean isPublic(String name, Draft draft) {
    return isPublic.computeIfAbsent(
        name,
        _ ->
            draft
                .typeNamed(name)
                .filter(type -> type.getModifiers().contains(Modifier.PUBLIC))
                .isPresent());
  }

  private void addModule(ModuleReference module) {
    if (!module.descriptor().name().startsWith("java.")) {
      return;
    }
    Set<String> exported =
        module.descriptor().exports().stream()
            .filter(each -> !each.isQualified())
            .map(ModuleDescriptor.Exports::source)
            .collect(toSet());
    try (ModuleReader reader = module.open()) {
      classesAmong(reader.list()).stream()
          .filter(name -> exported.contains(name.substring(0, Math.max(0, name.lastIndexOf('.')))))
          .forEach(listed::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An entry that cannot be read has nothing to offer, as it has nothing for the compiler. */
  private static List<String> classesIn(Path entry) {
    try {
      if (Files.isDirectory(entry)) {
        try (Stream<Path> files = Files.walk(entry)) {
          return classesAmong(
              files.map(
                  file -> entry.relativize(file).toString().replace(File.separatorChar, '/')));
        }
      }
      try (var jar = new ZipFile(entry.toFile())) {
        return classesAmong(jar.stream().map(ZipEntry::getName));
      }
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }

  private static List<String> classesAmong(Stream<String> files) {
    return files
        .filter(file -> file.indexOf('$') < 0 && CLASS_FILE.matcher(file).matches())
        .map(file -> file.substring(0, file.lastIndexOf('.')).replace('/', '.'))
        .toList();
  }
}
