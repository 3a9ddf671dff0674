package dev.kindling.kernel.shell;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;

/** A cell that holds declarations only, whose {@code main} therefore runs. */
final class PastedProgram {
  private PastedProgram() {}

  /** An inherited {@code main} is an earlier cell's, and does not count. */
  static Optional<MainMethod> mainOf(List<Snippet> cell, Function<Snippet, Class<?>> classOf) {
    if (!cell.stream().allMatch(PastedProgram::isDeclaration)) {
      return Optional.empty();
    }
    return cell.stream()
        .filter(snippet -> snippet instanceof TypeDeclSnippet || snippet instanceof MethodSnippet)
        .filter(snippet -> snippet.source().contains("main"))
        .map(classOf)
        .flatMap(PastedProgram::withMemberClasses)
        .flatMap(type -> MainMethod.of(type).stream())
        .filter(main -> main.method().getDeclaringClass().equals(main.type()))
        .max(Comparator.comparingInt(main -> main.method().getParameterCount()));
  }

  private static boolean isDeclaration(Snippet snippet) {
    return snippet.kind().isPersistent()
        && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
  }

  private static Stream<Class<?>> withMemberClasses(Class<?> wrapper) {
    return Stream.concat(Stream.of(wrapper), Arrays.stream(wrapper.getDeclaredClasses()));
  }
}
