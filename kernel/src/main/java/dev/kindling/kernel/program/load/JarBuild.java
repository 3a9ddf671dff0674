package dev.kindling.kernel.program.load;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.bytecode.HaltChecks;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.program.Program;
import dev.kindling.kernel.shell.CellFailure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;

/** Reads from a built jar what to run, and which other jars it needs. */
final class JarBuild {
  private JarBuild() {}

  static Build open(Program.Jar program, EngineNames names) throws CellFailure {
    Path jar = pathOf(program);
    String mainClass =
        program.mainClass() != null
            ? program.mainClass()
            : manifestOf(jar).getValue(Attributes.Name.MAIN_CLASS);
    if (mainClass == null) {
      throw Build.refusal(
          "The manifest of " + jar.getFileName() + " has no Main-Class. Name one with --class.");
    }
    String className = mainClass.strip().replace('/', '.');
    Set<Path> jars = new LinkedHashSet<>();
    addWithDependencies(jar, jars);
    String packageName = className.substring(0, Math.max(0, className.lastIndexOf('.')));
    var relocation = new Relocation(names.forProgramIn(packageName));
    return new Build(
        List.copyOf(jars),
        List.of(className),
        relocation::replaces,
        bytes -> HaltChecks.addTo(relocation.apply(bytes)),
        Optional.empty());
  }

  private static Path pathOf(Program.Jar program) throws CellFailure {
    try {
      return Path.of(program.path()).toAbsolutePath().normalize();
    } catch (InvalidPathException e) {
      throw Build.refusal(program.path() + " is not a path: " + e.getReason());
    }
  }

  /** Like the JVM, it passes over an entry of {@code Class-Path} that names no file. */
  private static void addWithDependencies(Path jar, Set<Path> jars) throws CellFailure {
    if (!jars.add(jar)) {
      return;
    }
    String classPath = requireNonNullElse(manifestOf(jar).getValue(Attributes.Name.CLASS_PATH), "");
    for (String entry : classPath.strip().split("\\s+", -1)) {
      Optional<Path> dependency = resolve(jar, entry).filter(Files::isRegularFile);
      if (dependency.isPresent()) {
        addWithDependencies(dependency.get(), jars);
      }
    }
  }

  private static Optional<Path> resolve(Path jar, String classPathEntry) {
    try {
      URI location = jar.toUri().resolve(classPathEntry);
      return "file".equals(location.getScheme())
          ? Optional.of(Path.of(location).normalize())
          : Optional.empty();
    } catch (IllegalArgumentException notAFileUrl) {
      return Optional.empty();
    }
  }

  private static Attributes manifestOf(Path jar) throws CellFailure {
    try (var file = new JarFile(jar.toFile())) {
      Manifest manifest = file.getManifest();
      return manifest == null ? new Attributes() : manifest.getMainAttributes();
    } catch (ZipException e) {
      throw Build.refusal(jar + " is not a jar: " + e.getMessage());
    } catch (IOException e) {
      throw Build.refusal("Cannot read " + jar + ": " + FileProblems.explain(e));
    }
  }
}
