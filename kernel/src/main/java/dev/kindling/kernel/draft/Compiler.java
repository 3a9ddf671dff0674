package dev.kindling.kernel.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler on a kernel's class path. It writes nothing, and belongs to one thread. */
public final class Compiler {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-parameters",
          "-Xlint:none",
          "-Xmaxerrs",
          "100000",
          "--should-stop=ifError=FLOW");

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

  /** A source text, its tree, and the errors that the compiler has found in it so far. */
  public record Unit(
      String text,
      JavacTask task,
      CompilationUnitTree tree,
      DiagnosticCollector<JavaFileObject> reported) {
    public DocTrees trees() {
      return DocTrees.instance(task);
    }

    /** Where a tree starts in the text. */
    public int start(Tree part) {
      return (int) trees().getSourcePositions().getStartPosition(tree, part);
    }

    /** Where a tree ends in the text, or -1 if the compiler made it up. */
    public int end(Tree part) {
      return (int) trees().getSourcePositions().getEndPosition(tree, part);
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
      return reported.getDiagnostics().stream()
          .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
          .toList();
    }
  }

  Compiler(List<Path> classPath) {
    try {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads the syntax. */
  public Unit parse(String text) {
    var reported = new DiagnosticCollector<JavaFileObject>();
    JavaFileObject source = SimpleJavaFileObject.forSource(URI.create("cell:/Draft.java"), text);
    var task =
        (JavacTask)
            javac.getTask(Writer.nullWriter(), files, reported, OPTIONS, null, List.of(source));
    try {
      return new Unit(text, task, task.parse().iterator().next(), reported);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Also gives types to all that it can, whatever errors there are. */
  Unit analyze(String text) {
    Unit unit = parse(text);
    try {
      unit.task().analyze();
      return unit;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void close() {
    try {
      files.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
