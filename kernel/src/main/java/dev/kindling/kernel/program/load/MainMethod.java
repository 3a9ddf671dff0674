package dev.kindling.kernel.program.load;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.shell.CellFailure;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A class's {@code main}, found and called by the rules of the {@code java} command. */
record MainMethod(Class<?> type, Method method) {
  /** The {@code main} of the first of these classes that has one. */
  static MainMethod firstIn(List<String> classNames, ProgramLoader loader) throws CellFailure {
    for (String name : classNames) {
      Class<?> type = load(name, loader);
      Optional<Method> main = find(type, List.of(String[].class)).or(() -> find(type, List.of()));
      if (main.isPresent()) {
        return new MainMethod(type, main.get());
      }
    }
    String place = classNames.isEmpty() ? "this file" : String.join(" or ", classNames);
    throw Build.refusal("There is no method main(String[]) in " + place + ".");
  }

  void run(List<String> arguments) throws Throwable {
    Object[] parameters =
        method.getParameterCount() == 0
            ? new Object[0]
            : new Object[] {arguments.toArray(String[]::new)};
    try {
      // An inherited main alone would leave the class itself uninitialized.
      Class.forName(type.getName(), true, type.getClassLoader());
      method.setAccessible(true);
      method.invoke(Modifier.isStatic(method.getModifiers()) ? null : newInstance(), parameters);
    } catch (InvocationTargetException e) {
      throw requireNonNullElse(e.getCause(), e);
    }
  }

  private Object newInstance() throws ReflectiveOperationException {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new InstantiationException(
          "main is not static, so " + type.getName() + " needs a constructor without parameters.");
    }
  }

  private static Class<?> load(String name, ProgramLoader loader) throws CellFailure {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw Build.refusal(
          "There is no class " + name + " in the jar. Give its full name, with the package.");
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
