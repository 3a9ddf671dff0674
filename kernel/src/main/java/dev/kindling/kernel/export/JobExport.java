package dev.kindling.kernel.export;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.export.bind.Placement;
import dev.kindling.kernel.export.bind.Script;
import dev.kindling.kernel.export.bind.SessionRules;
import dev.kindling.kernel.export.read.FragmentParser;
import dev.kindling.kernel.export.read.FreshNames;
import dev.kindling.kernel.export.read.Javac;
import dev.kindling.kernel.export.read.NotebookReader;
import dev.kindling.kernel.export.read.Scaffold;
import dev.kindling.kernel.export.read.Unexportable;
import dev.kindling.kernel.export.write.JobWriter;
import dev.kindling.kernel.notebook.Notebook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A notebook as a Maven project that depends on Spark and not on Kindling.
 *
 * @param mainClass the full name of the class that the jar's manifest names
 * @param jar what {@code mvn package} builds, relative to the project
 * @param release the lowest Java that the code compiles for
 * @param files the text of each file, by its path in the project
 * @param notes what the user must know about how the job differs from the notebook
 */
public record JobExport(
    String mainClass, Path jar, int release, Map<Path, String> files, List<String> notes) {
  private static final String PACKAGE = "job";

  /**
   * Translates a notebook. Nothing in it is run, and nothing is written yet.
   *
   * @param fileName the notebook's, which the project is named after
   */
  public static JobExport of(Notebook notebook, String fileName) throws ExportException {
    try (var javac = new Javac()) {
      return translate(notebook, new ProjectName(fileName), javac);
    } catch (Unexportable e) {
      throw new ExportException("Cannot export " + fileName + ": " + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the project into a folder, unless that already holds a file of one of its names. */
  public void writeTo(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new FileAlreadyExistsException(folder.toString(), null, "it is a file");
    }
    for (Path file : files.keySet()) {
      Path target = folder.resolve(file);
      if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
        throw new FileAlreadyExistsException(
            target.toString(), null, target + " exists already, and is not replaced");
      }
    }
    for (Path file : files.keySet()) {
      Files.createDirectories(requireNonNull(folder.toAbsolutePath().resolve(file).getParent()));
    }
    for (Map.Entry<Path, String> file : files.entrySet()) {
      Files.writeString(
          folder.resolve(file.getKey()), file.getValue(), StandardOpenOption.CREATE_NEW);
    }
  }

  private static JobExport translate(Notebook notebook, ProjectName name, Javac javac) {
    var fresh = new FreshNames(notebook);
    String className =
        fresh.like(fresh.isTaken(name.className()) ? name.className() + "Job" : name.className());
    Scaffold scaffold = Scaffold.of(fresh);
    var parser = new FragmentParser(javac, scaffold);
    Script script =
        Script.of(JobPrelude.entries(parser), NotebookReader.read(notebook, parser, scaffold));
    var placement = new Placement(script, scaffold);
    SessionRules.check(script, placement);
    var settings = new JobSettings(script, placement);

    var writer = new JobWriter(script, placement, fresh, scaffold, javac);
    String javadoc = "A Spark application, exported from " + name.artifactId() + ".";
    String source = writer.write(PACKAGE, className, javadoc, settings.inCode(name.artifactId()));
    int release = JavaRelease.lowestFor(source, javac);
    String mainClass = PACKAGE + "." + className;
    Path jar = Path.of("target", name.artifactId() + ".jar");

    Map<Path, String> files = new LinkedHashMap<>();
    files.put(
        Path.of("pom.xml"),
        new Pom(
                name.artifactId(),
                mainClass,
                release,
                Pom.sparkModulesFor(source),
                settings.libraries())
            .text());
    files.put(Path.of("README.md"), readme(name, settings));
    files.put(Path.of("src", "main", "java", PACKAGE, className + ".java"), source);
    List<String> notes = new ArrayList<>(writer.notes());
    notes.addAll(settings.notes());
    SessionRules.ownMaster(script)
        .ifPresent(
            origin ->
                notes.add(
                    "The master at "
                        + origin.describe()
                        + " overrules spark-submit's. Remove it to run on a cluster."));
    return new JobExport(
        mainClass, jar, release, Collections.unmodifiableMap(files), List.copyOf(notes));
  }

  private static String readme(ProjectName name, JobSettings settings) {
    return """
    Build `%s` with `mvn package`. Then submit it, here or with your cluster as the master:

        spark-submit %s target/%1$s.jar
    """
        .formatted(name.artifactId(), String.join(" ", settings.submitOptions()));
  }
}
