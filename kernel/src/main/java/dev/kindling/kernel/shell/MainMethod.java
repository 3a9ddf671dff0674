package dev.kindling.kernel.shell;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class's {@code main}, found and called by the rules of the {@code java} command. */
public record MainMethod(Class<?> type, Method method) {

  /** The one that this class declares or inherits. One that takes arguments comes first. */
  public static Optional<MainMethod> of(Class<?> type) {
    return find(type, List.of(String[].class))
        .or(() -> find(type, List.of()))
        .map(method -> new MainMethod(type, method));
  }

  /** Runs it. What it throws is the cause of an {@link InvocationTargetException}. */
  public @Nullable Object call(List<String> arguments) throws ReflectiveOperationException {
    // An inherited main alone would leave the class itself uninitialized.
    Class.forName(type.getName(), true, type.getClassLoader());
    Object receiver = Modifier.isStatic(method.getModifiers()) ? null : newInstance();
    method.setAccessible(true);
    return method.getParameterCount() == 0
        ? method.invoke(receiver)
        : method.invoke(receiver, (Object) arguments.toArray(String[]::new));
  }

  private Object newInstance() throws ReflectiveOperationException {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new InstantiationException(
          "main is not static, so "
              + type.getSimpleName()
              + " needs a constructor without parameters.");
    }
  }

  private static Optional<Method> find(Class<?> type, List<Class<?>> parameters) {
    Stream<Method> ofClasses =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods()));
    return Stream.concat(ofClasses, Arrays.stream(type.getMethods()))
        .filter(method -> method.getName().equals("main") && method.getReturnType() == void.class)
        .filter(method -> List.of(method.getParameterTypes()).equals(parameters))
        .filter(method -> !Modifier.isPrivate(method.getModifiers()))
        .findFirst();
  }
}
