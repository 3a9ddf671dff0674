package dev.kindling.kernel.program.load;

import dev.kindling.kernel.bytecode.HaltChecks;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.program.Program;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.CompilerError;
import dev.kindling.kernel.source.EditedText;
import dev.kindling.kernel.source.JavaText;
import dev.kindling.kernel.source.Renamer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/** Compiles one source file into a jar. */
final class SourceBuild {
  /** Executors may run an older Java than the kernel, so the lowest that will do is taken. */
  private static final List<Integer> RELEASES_FOR_SPARK = List.of(17, 21, 25);

  private static final Pattern PACKAGE_LINE =
      Pattern.compile("\\A\\s*+package\\s++([\\p{javaJavaIdentifierPart}.]++)");

  private final String fileName;
  private final CellText text;
  private final Renamer renamer;
  private final EditedText java;
  private final List<Path> libraries;

  SourceBuild(Program.Source source, String cellId, EngineNames names, List<Path> libraries) {
    this.libraries = libraries;
    fileName = source.fileName();
    String code = source.code().replaceFirst("\\A\uFEFF", " ").replaceAll("\r(?!\n)", "\n");
    Matcher packageLine = PACKAGE_LINE.matcher(JavaText.codeOnly(code));
    renamer = names.forProgramIn(packageLine.find() ? packageLine.group(1) : "");
    text = new CellText(cellId, fileName, code, renamer);
    java = renamer.applyTo(code);
  }

  Build writeTo(Path folder) throws CellFailure {
    try {
      Compilation compiled = compile();
      // Spark refuses a second jar of the same name, so each build gets its own.
      Path jar = Files.createTempFile(Files.createDirectories(folder), "program-", ".jar");
      try (var out = new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
        for (Map.Entry<String, byte[]> type : compiled.classes().entrySet()) {
          out.putNextEntry(new JarEntry(type.getKey().replace('.', '/') + ".class"));
          out.write(HaltChecks.addTo(type.getValue()));
        }
      }
      return new Build(
          List.of(jar),
          inLaunchOrder(compiled.topLevelClasses()),
          _ -> false,
          UnaryOperator.identity(),
          Optional.of(text));
    } catch (IOException e) {
      throw Build.refusal("Cannot write its classes to " + folder + ": " + FileProblems.explain(e));
    }
  }

  private Compilation compile() throws CellFailure, IOException {
    List<Output.Mark> errors = List.of();
    for (int release :
        renamer.hasRenames() ? List.of(Runtime.version().feature()) : RELEASES_FOR_SPARK) {
      Compilation attempt = Compilation.of(fileName, java.text(), release, libraries);
      if (attempt.errors().isEmpty()) {
        return attempt;
      }
      errors = attempt.errors().stream().limit(CompilerError.MOST_SHOWN).map(this::mark).toList();
    }
    throw CellFailure.marked("Compile error", text, errors);
  }

  /** The {@code java} command tries the first class, and then the one named like the file. */
  private List<String> inLaunchOrder(List<String> classes) {
    Stream<String> namesake =
        classes.stream().filter(name -> ("." + name + ".java").endsWith("." + fileName));
    return Stream.of(classes.stream().limit(1), namesake, classes.stream())
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  private Output.Mark mark(Diagnostic<?> diagnostic) {
    CompilerError error = CompilerError.of(diagnostic, java.text(), renamer);
    String advice =
        error.engineMayLackIt()
            ? "\n  If Spark has this, the embedded engine lacks it. " + MissingApi.ADVICE
            : "";
    return text.mark(
        java.originalPosition(error.start()),
        java.originalPosition(error.end()),
        error.message() + advice);
  }
}
