package dev.kindling.kernel.shell;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;
import org.jspecify.annotations.Nullable;

/** Finds the {@code main} of a pasted program, which runs when its cell holds declarations only. */
final class MainMethods {
  private MainMethods() {}

  /**
   * What calls the first {@code main} among a cell's snippets, as the {@code java} command would.
   */
  static Optional<Callable<@Nullable Object>> find(
      List<Snippet> cell, Function<Snippet, Class<?>> classOf, List<String> arguments) {
    if (cell.stream()
        .anyMatch(
            snippet ->
                !snippet.kind().isPersistent()
                    || snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND)) {
      return Optional.empty();
    }
    return cell.stream()
        .filter(
            snippet ->
                (snippet instanceof TypeDeclSnippet || snippet instanceof MethodSnippet)
                    && snippet.source().contains("main"))
        .map(classOf)
        .flatMap(
            wrapper ->
                Stream.concat(Stream.of(wrapper), Arrays.stream(wrapper.getDeclaredClasses())))
        .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
        .filter(MainMethods::isMain)
        .max(Comparator.comparingInt(Method::getParameterCount))
        .map(main -> () -> call(main, arguments));
  }

  private static boolean isMain(Method method) {
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    return method.getName().equals("main")
        && method.getReturnType() == void.class
        && (parameters.isEmpty() || parameters.equals(List.of(String[].class)));
  }

  private static @Nullable Object call(Method main, List<String> arguments)
      throws ReflectiveOperationException {
    Object receiver = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      var constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      receiver = constructor.newInstance();
    }
    main.setAccessible(true);
    return main.getParameterCount() == 0
        ? main.invoke(receiver)
        : main.invoke(receiver, (Object) arguments.toArray(String[]::new));
  }
}
