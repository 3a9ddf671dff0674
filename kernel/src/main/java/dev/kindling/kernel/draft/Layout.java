package dev.kindling.kernel.draft;

import dev.kindling.kernel.draft.Shape.Kind;
import dev.kindling.kernel.shell.Imports;
import dev.kindling.kernel.source.Identifiers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes snippets as one source file in which names mean what they would in JShell. Types and
 * variables are members of one class. Methods are imported, so that they hide no others of their
 * name. Statements run on in one method, which each variable continues in a new local class: there
 * its name is free to be declared again.
 */
final class Layout {
  /** No cell's name starts so, and no message shows one that does. */
  static final String OWN = "$$";

  private static final String UNKNOWN_TYPE = OWN + "Unknown";
  private static final Pattern STATIC = Pattern.compile("[^{]*\\bstatic\\b");

  /**
   * Text that was copied from the drafted cell's Java.
   *
   * @param isCertain whether its names mean here what they will mean when its turn comes
   */
  record Copy(int start, int length, int startInCell, boolean isCertain) {}

  private final StringBuilder text = new StringBuilder();
  private final List<Copy> copies = new ArrayList<>();
  private final Map<String, String> variableTypes = new HashMap<>();
  private final Map<String, List<Part>> methods;
  private final List<Part> toRun;

  /**
   * Writes the file.
   *
   * @param inForce what has run
   * @param toRun what has not, in order
   * @param untyped variables whose type cannot be written
   */
  Layout(List<Part> inForce, List<Part> toRun, Set<String> untyped) {
    this.toRun = toRun;
    List<Part> all = Stream.concat(inForce.stream(), toRun.stream()).toList();
    methods =
        latest(all, Kind.METHOD, part -> part.shape().declared().toString()).stream()
            .collect(Collectors.groupingBy(Layout::nameOf));
    text.append("package $$notebook;\n");
    methods
        .keySet()
        .forEach(
            name -> text.append("import static $$notebook.$$Cell.$$%s.%1$s;\n".formatted(name)));
    latest(all, Kind.IMPORT, part -> Imports.typeNamedBy(part.source()).orElse(part.source()))
        .forEach(this::copy);
    text.append("class $$Cell {\n");
    untyped.forEach(name -> variableTypes.put(name, UNKNOWN_TYPE));
    writeFields(all);
    latest(all, Kind.TYPE, Layout::nameOf).forEach(this::writeMember);
    methods.forEach(
        (name, overloads) -> {
          text.append("static class $$").append(name).append(" {\n");
          overloads.forEach(this::writeMember);
          text.append("}\n");
        });
    writeStatements(toRun);
    text.append("}\n");
  }

  String text() {
    return text.toString();
  }

  List<Copy> copies() {
    return copies;
  }

  Set<String> methods() {
    return methods.keySet();
  }

  Set<String> variables() {
    return variableTypes.keySet();
  }

  /**
   * A variable whose type is in doubt gets one that does not exist, which silences the compiler.
   */
  private void writeFields(List<Part> all) {
    for (Part part : all) {
      if (part.is(Kind.VARIABLE)) {
        part.shape()
            .declared()
            .forEach(
                (name, type) ->
                    variableTypes.merge(
                        name, type, (one, other) -> one.equals(other) ? one : UNKNOWN_TYPE));
      }
    }
    variableTypes.forEach(
        (name, type) ->
            text.append(
                "static %s %s;\n"
                    .formatted(type.equals(Shape.INFERRED) ? UNKNOWN_TYPE : type, name)));
  }

  /** Even in a comment, javac takes a backslash and a u for an escape. */
  private void writeMember(Part part) {
    text.append(part.origin().javadoc().replace("\\", "&#92;"));
    text.append(STATIC.matcher(part.code()).lookingAt() ? "\n" : "\nstatic ");
    copy(part);
  }

  private void writeStatements(List<Part> parts) {
    int classes = 0;
    text.append("void $$run() throws Throwable {\n");
    for (Part part : parts) {
      switch (part.shape().kind()) {
        case VARIABLE -> {
          copy(part);
          text.append("class $$%d { void $$run() throws Throwable {\n".formatted(++classes));
        }
        // The condition keeps what follows a throw or an endless loop reachable.
        case STATEMENT -> wrap("if (true) { ", part);
        case EXPRESSION -> wrap("{ Object $$value = ", part);
        case IMPORT, METHOD, TYPE -> {}
      }
    }
    text.append("}}".repeat(classes)).append("}\n");
  }

  private void wrap(String opening, Part part) {
    text.append(opening);
    copy(part);
    text.append(";}\n");
  }

  private void copy(Part part) {
    if (part.isDrafted()) {
      copies.add(
          new Copy(
              text.length(),
              part.code().length(),
              part.start() + part.shape().offset(),
              isCertain(part)));
    }
    text.append(part.code()).append('\n');
  }

  /**
   * In a file, an import or a declaration holds for the code above it too. In a cell it does not.
   */
  private boolean isCertain(Part part) {
    if (part.is(Kind.IMPORT)) {
      return true;
    }
    Set<String> taken = part.isMember() ? Set.of() : Identifiers.mentionedIn(part.code());
    return toRun.stream()
        .filter(later -> later.start() > part.start())
        .noneMatch(
            later -> later.is(Kind.IMPORT) || (later.isMember() && taken.contains(nameOf(later))));
  }

  private static Collection<Part> latest(List<Part> parts, Kind kind, Function<Part, String> key) {
    Map<String, Part> byKey = new LinkedHashMap<>();
    parts.stream().filter(part -> part.is(kind)).forEach(part -> byKey.put(key.apply(part), part));
    return byKey.values();
  }

  private static String nameOf(Part part) {
    return part.shape().declared().keySet().iterator().next();
  }
}
