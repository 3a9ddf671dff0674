package dev.kindling.kernel.bytecode;

import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassHierarchyResolver.ClassHierarchyInfo;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which cell class extends which, and which library types they build on. */
final class Hierarchy {
  private final ClassLoader libraries;
  private final Map<String, ClassModel> classes = new HashMap<>();
  private final Map<String, List<ClassModel>> subtypes = new HashMap<>();

  Hierarchy(ClassLoader libraries) {
    this.libraries = libraries;
  }

  void add(ClassModel model) {
    classes.put(Names.of(model), model);
    directSupertypes(model)
        .filter(Names::isCellClass)
        .forEach(parent -> subtypes.computeIfAbsent(parent, _ -> new ArrayList<>()).add(model));
  }

  Optional<ClassModel> find(String name) {
    return Optional.ofNullable(classes.get(name));
  }

  /** The class and the cell types above it, nearest first. */
  Stream<ClassModel> selfAndAbove(ClassModel model) {
    return Stream.concat(
        Stream.of(model),
        directSupertypes(model)
            .flatMap(parent -> find(parent).stream())
            .flatMap(this::selfAndAbove));
  }

  /** The cell types below a class, at any depth. */
  Stream<ClassModel> below(ClassModel model) {
    return subtypes.getOrDefault(Names.of(model), List.of()).stream()
        .flatMap(child -> Stream.concat(Stream.of(child), below(child)));
  }

  /** Every type above a class that no cell declared, {@code Object} included. */
  Set<Class<?>> librarySupertypes(ClassModel model) {
    Set<Class<?>> found = new HashSet<>();
    selfAndAbove(model)
        .flatMap(Hierarchy::directSupertypes)
        .filter(name -> !Names.isCellClass(name))
        .forEach(name -> collect(loadLibraryClass(name), found));
    return found;
  }

  /** The names and descriptors of the methods of these types that a subclass can override. */
  static Set<String> overridableIn(Collection<Class<?>> types) {
    return types.stream()
        .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
        .filter(method -> (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0)
        .map(
            method ->
                method.getName()
                    + MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                        .descriptorString())
        .collect(Collectors.toSet());
  }

  /** What computing stack maps needs to know, without defining any cell class. */
  ClassHierarchyResolver resolver() {
    ClassHierarchyResolver ofCells =
        type -> find(Names.of(type)).map(Hierarchy::infoOf).orElse(null);
    return ofCells.orElse(ClassHierarchyResolver.ofClassLoading(libraries));
  }

  private static ClassHierarchyInfo infoOf(ClassModel model) {
    return model.flags().has(AccessFlag.INTERFACE)
        ? ClassHierarchyInfo.ofInterface()
        : ClassHierarchyInfo.ofClass(model.superclass().orElseThrow().asSymbol());
  }

  private static Stream<String> directSupertypes(ClassModel model) {
    return Stream.concat(model.superclass().stream(), model.interfaces().stream())
        .map(ClassEntry::asInternalName);
  }

  private static void collect(@Nullable Class<?> type, Set<Class<?>> found) {
    if (type != null && found.add(type)) {
      collect(type.getSuperclass(), found);
      Arrays.stream(type.getInterfaces()).forEach(parent -> collect(parent, found));
    }
  }

  private Class<?> loadLibraryClass(String internalName) {
    try {
      return Class.forName(Names.binary(internalName), false, libraries);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(
          "A cell was compiled against a class that cannot be loaded", e);
    }
  }
}
