package dev.kindling.kernel.draft;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.kindling.kernel.draft.Compiler.Unit;
import dev.kindling.kernel.draft.Shape.Kind;
import dev.kindling.kernel.draft.Shape.SyntaxError;
import dev.kindling.kernel.shell.Imports;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Tells what a snippet is, by parsing it in each of the places where it could stand. */
final class Shapes {
  private static final String AS_STATEMENT = "class C { void run() { ";
  private static final String AS_MEMBER = "class C { ";
  private static final String AS_VALUE = "class C { Object value = ";
  private static final Pattern IMPORT = Pattern.compile("import\\b");
  private static final Pattern MODIFIERS =
      Pattern.compile(
          "(?:(?:public|protected|private|static|final|abstract|@\\w+(?<!@interface)(?:\\([^)]*\\))?)\\s+)*+");

  private Shapes() {}

  static Shape of(String snippet, Compiler compiler) {
    if (IMPORT.matcher(snippet).lookingAt()) {
      Optional<SyntaxError> error =
          Imports.isImport(snippet)
              ? Optional.empty()
              : firstError(compiler.parse(snippet), 0, snippet);
      return new Shape(Kind.IMPORT, 0, snippet, Map.of(), error);
    }
    Matcher modifiers = MODIFIERS.matcher(snippet);
    int offset = modifiers.lookingAt() ? modifiers.end() : 0;
    String code = snippet.substring(offset);
    Unit member = compiler.parse(AS_MEMBER + code + "\n}");
    Optional<SyntaxError> error = firstError(member, AS_MEMBER.length() - offset, snippet);
    return switch (firstMemberOf(member)) {
      case ClassTree type ->
          new Shape(Kind.TYPE, 0, snippet, Map.of(type.getSimpleName().toString(), ""), error);
      case MethodTree method when isDeclared(method, snippet) ->
          method(member, method, offset, error);
      case null, default -> statement(snippet, offset, compiler);
    };
  }

  /** The parser reads a call as a broken method too. */
  private static boolean isDeclared(MethodTree method, String snippet) {
    return method.getReturnType() != null
        && SourceVersion.isName(method.getName())
        && (method.getBody() != null || snippet.startsWith("abstract"));
  }

  private static Shape method(
      Unit unit, MethodTree method, int offset, Optional<SyntaxError> error) {
    int headerEnd = method.getBody() == null ? unit.end(method) - 1 : unit.start(method.getBody());
    String outline = unit.text().substring(AS_MEMBER.length(), headerEnd) + "{ throw null; }";
    String erased =
        method.getParameters().stream()
            .map(parameter -> parameter.getType().toString().replaceAll("<.*>|\\w+\\.", ""))
            .collect(joining(","));
    return new Shape(
        Kind.METHOD, offset, outline, Map.of(method.getName().toString(), erased), error);
  }

  private static Shape statement(String snippet, int offset, Compiler compiler) {
    String code = snippet.substring(offset);
    Unit unit = compiler.parse(AS_STATEMENT + code + "\n;}}");
    Optional<SyntaxError> error = firstError(unit, AS_STATEMENT.length() - offset, snippet);
    if (error.isPresent() && compiler.parse(AS_VALUE + code + "\n;}").errors().isEmpty()) {
      return new Shape(Kind.EXPRESSION, offset, "", Map.of(), Optional.empty());
    }
    Map<String, String> variables = new LinkedHashMap<>();
    for (Tree each : ((MethodTree) membersOf(unit).getFirst()).getBody().getStatements()) {
      if (each instanceof VariableTree variable && SourceVersion.isName(variable.getName())) {
        variables.put(
            variable.getName().toString(), Objects.toString(variable.getType(), Shape.INFERRED));
      }
    }
    return new Shape(
        variables.isEmpty() ? Kind.STATEMENT : Kind.VARIABLE,
        offset,
        outlineOf(variables, code),
        variables,
        error);
  }

  private static String outlineOf(Map<String, String> variables, String code) {
    if (variables.containsValue(Shape.INFERRED)) {
      return code;
    }
    return variables.entrySet().stream()
        .map(each -> each.getValue() + " " + each.getKey() + ";")
        .collect(joining());
  }

  private static List<? extends Tree> membersOf(Unit unit) {
    return ((ClassTree) unit.tree().getTypeDecls().getFirst()).getMembers();
  }

  /** The parser skips what it cannot read, and may find a member further on. */
  private static @Nullable Tree firstMemberOf(Unit unit) {
    List<? extends Tree> members = membersOf(unit);
    return members.isEmpty() || unit.start(members.getFirst()) != AS_MEMBER.length()
        ? null
        : members.getFirst();
  }

  private static Optional<SyntaxError> firstError(Unit unit, int shift, String snippet) {
    return unit.errors().stream()
        .findFirst()
        .map(
            error ->
                new SyntaxError(
                    Math.clamp(error.getPosition() - shift, 0, snippet.length()),
                    error.getMessage(Locale.ROOT)));
  }
}
