package dev.kindling.kernel.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.draft.Compiler;
import dev.kindling.kernel.source.Renamer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Reads Javadoc and parameter names from source files: the JDK's if it has them, and those that the
 * kernel carries. Among these is the embedded engine's API, filed under Spark's names, which
 * therefore documents Spark too.
 */
final class ApiSources {
  private static final String CARRIED = "/META-INF/sources/";
  private static final Path JDK = Path.of(System.getProperty("java.home"), "lib", "src.zip");
  private static final int FILES_KEPT = 20;

  /** What a source file says of one declaration. */
  record Entry(List<String> parameterNames, String text) {}

  private record Found(Compiler.Unit unit, TreePath path) {}

  private final Compiler compiler;
  private final Map<String, Optional<Compiler.Unit>> parsed = new HashMap<>();

  ApiSources(Compiler compiler) {
    this.compiler = compiler;
  }

  /** The engine may declare a method in another of a class's supertypes than Spark does. */
  Optional<Entry> find(Symbol symbol, Renamer renamer) {
    Element element = symbol.element();
    if (element instanceof TypeElement) {
      return declarationOf(renamer.restore(element.toString())).map(ApiSources::entryOf);
    }
    List<Entry> entries =
        Stream.of(symbol.site(), element.getEnclosingElement())
            .filter(TypeElement.class::isInstance)
            .distinct()
            .flatMap(owner -> withSupertypes(renamer.restore(owner.toString())))
            .flatMap(
                type ->
                    membersOf(type).filter(member -> declares(member.path().getLeaf(), element)))
            .map(ApiSources::entryOf)
            .toList();
    return entries.stream()
        .filter(entry -> !entry.text().isEmpty())
        .findFirst()
        .or(() -> entries.stream().findFirst());
  }

  /** Only supertypes in the same package are found. */
  private Stream<Found> withSupertypes(String className) {
    return declarationOf(className).stream()
        .flatMap(
            found -> {
              var type = (ClassTree) found.path().getLeaf();
              String packageName = className.substring(0, className.lastIndexOf('.') + 1);
              Stream<Found> above =
                  Stream.concat(
                          Stream.ofNullable(type.getExtendsClause()),
                          type.getImplementsClause().stream())
                      .map(Tree::toString)
                      .filter(name -> !name.replaceAll("<.*>", "").contains("."))
                      .flatMap(name -> withSupertypes(packageName + erased(name)));
              return Stream.concat(Stream.of(found), above);
            });
  }

  private Optional<Found> declarationOf(String className) {
    int dot = className.lastIndexOf('.');
    if (dot < 0 || className.startsWith("$")) {
      return Optional.empty();
    }
    Stream<Found> candidates =
        parse(className)
            .map(
                unit ->
                    unit.tree().getTypeDecls().stream()
                        .map(
                            type -> new Found(unit, new TreePath(new TreePath(unit.tree()), type))))
            .orElseGet(
                () ->
                    declarationOf(className.substring(0, dot)).stream()
                        .flatMap(ApiSources::membersOf));
    return candidates
        .filter(
            found ->
                found.path().getLeaf() instanceof ClassTree type
                    && type.getSimpleName().contentEquals(className.substring(dot + 1)))
        .findFirst();
  }

  private static Stream<Found> membersOf(Found type) {
    return ((ClassTree) type.path().getLeaf())
        .getMembers().stream()
            .map(member -> new Found(type.unit(), new TreePath(type.path(), member)));
  }

  private static boolean declares(Tree member, Element element) {
    if (member instanceof MethodTree written && element instanceof ExecutableElement method) {
      return written.getName().contentEquals(method.getSimpleName())
          && erased(written.getParameters().stream().map(VariableTree::getType))
              .equals(erased(method.getParameters().stream().map(Element::asType)));
    }
    return member instanceof VariableTree field
        && element.getKind().isField()
        && field.getName().contentEquals(element.getSimpleName());
  }

  private static List<String> erased(Stream<?> types) {
    return types.map(type -> erased(type.toString())).toList();
  }

  /** The simple name, without annotations. All type variables look alike. */
  private static String erased(String type) {
    return type.replace("...", "[]")
        .replaceAll("<.*>|@[\\w.]+\\s*|[\\w$]+\\.|\\s", "")
        .replaceFirst("^[A-Z]\\d?\\b", "T");
  }

  private static Entry entryOf(Found found) {
    List<String> names =
        found.path().getLeaf() instanceof MethodTree method
            ? method.getParameters().stream()
                .map(parameter -> parameter.getName().toString())
                .toList()
            : List.of();
    return new Entry(
        names,
        JavadocText.of(found.unit().trees().getDocCommentTree(found.path()), found.unit().trees()));
  }

  private Optional<Compiler.Unit> parse(String className) {
    if (parsed.size() > FILES_KEPT) {
      parsed.clear();
    }
    return parsed.computeIfAbsent(className, _ -> read(className).map(compiler::parse));
  }

  /** Sources that cannot be read are as good as none. */
  private static Optional<String> read(String className) {
    String file = className.replace('.', '/') + ".java";
    try (InputStream carried = ApiSources.class.getResourceAsStream(CARRIED + file)) {
      return carried != null
          ? Optional.of(new String(carried.readAllBytes(), UTF_8))
          : readFromJdk(className, file);
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  private static Optional<String> readFromJdk(String className, String file) throws IOException {
    String packageName = className.substring(0, className.lastIndexOf('.'));
    Optional<Module> module =
        ModuleLayer.boot().modules().stream()
            .filter(each -> each.getPackages().contains(packageName))
            .findFirst();
    if (module.isEmpty()) {
      return Optional.empty();
    }
    try (var zip = new ZipFile(JDK.toFile())) {
      ZipEntry entry = zip.getEntry(module.get().getName() + "/" + file);
      return entry == null
          ? Optional.empty()
          : Optional.of(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
    }
  }
}
