package dev.kindling.kernel.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Mends the two kinds of type declaration that are valid in a source file and not in JShell, which
 * makes each type public and compiles it by itself.
 */
final class TopLevelTypes {
  private static final Pattern BRACE_OR_DECLARATION =
      Pattern.compile(
          "[{}]|(?<![.\\w])(?<sealed>(?<!non-)sealed\\s+(?:\\w+\\s+)*?)?(?<kind>class|interface|record|enum)\\s+(?<name>\\w+)(?<header>[^{};=]*+)(?=\\{)");

  private record Declaration(
      String kind, String name, boolean sealed, String header, int bodyStart) {
    boolean isSubtypeOf(Declaration parent) {
      String supertypes =
          header.replaceAll("(?s)\\(.*\\)|\\bpermits\\b.*", "").replaceAll("<[^<>]*>", "");
      return Pattern.compile("\\b" + parent.name + "\\b").matcher(supertypes).find();
    }
  }

  private TopLevelTypes() {}

  /** The edits for code in which comments and literals are blank. */
  static Stream<Edit> edits(String code) {
    List<Declaration> types = find(code);
    return types.stream()
        .flatMap(
            type ->
                Stream.concat(publicConstructors(type, code), permitsClause(type, types).stream()));
  }

  private static List<Declaration> find(String code) {
    List<Declaration> types = new ArrayList<>();
    int depth = 0;
    for (Matcher found = BRACE_OR_DECLARATION.matcher(code); found.find(); ) {
      if (found.group("kind") == null) {
        depth += found.group().equals("{") ? 1 : -1;
      } else if (depth == 0) {
        types.add(
            new Declaration(
                found.group("kind"),
                found.group("name"),
                found.group("sealed") != null,
                found.group("header"),
                found.end()));
      }
    }
    return types;
  }

  /** A record's canonical constructor may not be less visible than the record. */
  private static Stream<Edit> publicConstructors(Declaration type, String code) {
    if (!type.kind().equals("record")) {
      return Stream.empty();
    }
    Matcher constructor =
        Pattern.compile("(?<=[{};])\\s*+(" + type.name() + ")\\s*+[{(]").matcher(code);
    return constructor
        .region(type.bodyStart(), code.length())
        .results()
        .map(found -> new Edit(found.start(1), found.start(1), "public "));
  }

  /** The compiler would look for a sealed type's subtypes only in the same snippet. */
  private static Optional<Edit> permitsClause(Declaration type, List<Declaration> types) {
    if (!type.sealed() || type.header().contains("permits")) {
      return Optional.empty();
    }
    String subtypes =
        types.stream()
            .filter(other -> !other.equals(type) && other.isSubtypeOf(type))
            .map(Declaration::name)
            .collect(Collectors.joining(", "));
    return subtypes.isEmpty()
        ? Optional.empty()
        : Optional.of(new Edit(type.bodyStart(), type.bodyStart(), " permits " + subtypes + " "));
  }
}
