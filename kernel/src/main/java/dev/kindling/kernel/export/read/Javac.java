package dev.kindling.kernel.export.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.kindling.kernel.program.SourceFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The compiler with the JDK's classes alone. Spark's are not at hand where a job is exported. */
public final class Javac implements Closeable {
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

  /** A source text's tree, and the errors in it. */
  public record Unit(
      String text, CompilationUnitTree tree, Trees trees, List<Diagnostic<?>> errors) {
    /** Where a tree starts in the text. */
    public int start(Tree part) {
      return (int) trees.getSourcePositions().getStartPosition(tree, part);
    }

    /** Where a tree ends in the text, or -1 if the parser made it up. */
    public int end(Tree part) {
      return (int) trees.getSourcePositions().getEndPosition(tree, part);
    }
  }

  /** Reads the syntax. */
  public Unit parse(String text) {
    return run(text, List.of(), false);
  }

  /** Also gives types to what depends on this release of the JDK alone. */
  public Unit analyze(String text, int release) {
    return run(text, List.of("--release", Integer.toString(release), "-Xmaxerrs", "100000"), true);
  }

  private Unit run(String text, List<String> options, boolean analyze) {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    try {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      var task =
          (JavacTask)
              compiler.getTask(
                  new StringWriter(),
                  files,
                  diagnostics,
                  Stream.concat(Stream.of("-proc:none"), options.stream()).toList(),
                  null,
                  List.of(new SourceFile("Cell.java", text)));
      CompilationUnitTree tree = task.parse().iterator().next();
      if (analyze) {
        task.analyze();
      }
      List<Diagnostic<?>> errors = new ArrayList<>(diagnostics.getDiagnostics());
      errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
      return new Unit(text, tree, Trees.instance(task), errors);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
