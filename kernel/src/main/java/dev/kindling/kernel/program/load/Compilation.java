package dev.kindling.kernel.program.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.kindling.kernel.program.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * What javac made of one source file.
 *
 * @param classes by binary name
 * @param topLevelClasses in the order of the source
 */
record Compilation(
    Map<String, byte[]> classes, List<String> topLevelClasses, List<Diagnostic<?>> errors) {
  /** Compiles against this JVM's class path and the libraries. */
  static Compilation of(String fileName, String code, int release, List<Path> libraries)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    StandardJavaFileManager standard = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try (var files = new ClassesInMemory(standard)) {
      standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath(libraries));
      standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn"));
      if (release != Runtime.version().feature()) {
        options.addAll(List.of("--release", Integer.toString(release)));
      }
      var task =
          (JavacTask)
              javac.getTask(
                  new StringWriter(),
                  files,
                  diagnostics,
                  options,
                  null,
                  List.of(new SourceFile(fileName, code)));
      List<String> topLevel = topLevelClassesOf(task.parse().iterator().next());
      if (errorsIn(diagnostics).isEmpty()) {
        task.generate();
      }
      return new Compilation(files.classes, topLevel, errorsIn(diagnostics));
    }
  }

  private static List<Path> classPath(List<Path> libraries) {
    Stream<Path> own =
        Pattern.compile(File.pathSeparator, Pattern.LITERAL)
            .splitAsStream(System.getProperty("java.class.path"))
            .map(Path::of);
    return Stream.concat(own, libraries.stream()).toList();
  }

  private static List<String> topLevelClassesOf(CompilationUnitTree unit) {
    String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(type -> prefix + ((ClassTree) type).getSimpleName())
        .toList();
  }

  private static List<Diagnostic<?>> errorsIn(DiagnosticCollector<?> diagnostics) {
    return List.copyOf(
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .toList());
  }

  private static final class ClassesInMemory extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classes = new LinkedHashMap<>();

    ClassesInMemory(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject source) {
      return new SimpleJavaFileObject(source.toUri(), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
