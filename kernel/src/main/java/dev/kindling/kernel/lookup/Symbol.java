package dev.kindling.kernel.lookup;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.source.Renamer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A method, variable or class as it looks from one place.
 *
 * @param type with the type arguments of what it is a member of
 * @param site the class in which it was found, which may have inherited it
 */
record Symbol(Element element, TypeMirror type, Element site) {

  /** What the embedded engine's own classes and Scala's callers need of Spark's API. */
  private static final Pattern NOT_FOR_CELLS =
      Pattern.compile(
          "dev\\.kindling\\.(?:engine|spark\\.embedded)\\.|scala\\.(?:Function\\d|reflect\\.)");

  static Symbol of(Element element) {
    return new Symbol(
        element, element.asType(), requireNonNullElse(element.getEnclosingElement(), element));
  }

  /** The simplest for Java first, and without the methods that others override. */
  static List<Symbol> distinctOverloads(List<Symbol> methods) {
    Map<String, Symbol> byParameters = new TreeMap<>();
    for (Symbol method : methods) {
      List<? extends TypeMirror> parameters = ((ExecutableType) method.type).getParameterTypes();
      byParameters.merge(
          "%b %3d %s"
              .formatted(
                  parameters.toString().contains("scala.collection."),
                  parameters.size(),
                  parameters),
          method,
          (one, other) -> other.site.equals(other.element.getEnclosingElement()) ? other : one);
    }
    return List.copyOf(byParameters.values());
  }

  String name() {
    return (element.getKind() == ElementKind.CONSTRUCTOR ? site : element)
        .getSimpleName()
        .toString();
  }

  boolean isForCells() {
    return !name().contains("$") && !NOT_FOR_CELLS.matcher(type.toString()).find();
  }

  Completion.Kind kind() {
    return switch (element) {
      case ExecutableElement _ -> Completion.Kind.METHOD;
      case TypeElement _ -> Completion.Kind.TYPE;
      default ->
          element.getKind().isField() && !isOfCell()
              ? Completion.Kind.FIELD
              : Completion.Kind.VARIABLE;
    };
  }

  /** As it would be declared, with short names. */
  String signature(Renamer renamer) {
    return switch (element) {
      case ExecutableElement method -> signatureOf(method, List.of());
      case TypeElement named ->
          named.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' ')
              + " "
              + Draft.withoutOwnNames(renamer.restore(named.asType().toString()));
      default -> (typeName() + " " + name()).strip();
    };
  }

  /** A variable's type, or nothing if that is not known. */
  String typeName() {
    return type.getKind() == TypeKind.ERROR ? "" : Draft.shortName(type);
  }

  /**
   * A method's signature.
   *
   * @param names for its parameters; if there are none, those of its class file
   */
  String signatureOf(ExecutableElement method, List<String> names) {
    var seen = (ExecutableType) type;
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < seen.getParameterTypes().size(); i++) {
      String typeName = Draft.shortName(seen.getParameterTypes().get(i));
      if (method.isVarArgs() && i == seen.getParameterTypes().size() - 1) {
        typeName = typeName.replaceFirst("\\[]$", "...");
      }
      String name =
          names.isEmpty() ? method.getParameters().get(i).getSimpleName().toString() : names.get(i);
      parameters.add(name.matches("arg\\d+|.*\\$.*") ? typeName : typeName + " " + name);
    }
    String result =
        method.getKind() == ElementKind.CONSTRUCTOR ? "new" : Draft.shortName(seen.getReturnType());
    return result + " " + name() + "(" + String.join(", ", parameters) + ")";
  }

  private boolean isOfCell() {
    return site.getSimpleName().toString().startsWith("$");
  }
}
