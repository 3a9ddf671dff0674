package dev.kindling.kernel.bytecode;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.kindling.api.cell.VariableScope;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.instruction.LineNumber;
import java.lang.reflect.AccessFlag;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All the classes of one kernel's cells. Each is rewritten once, as it is loaded, and never changed
 * afterwards: an executor that has fetched it would not see the change.
 */
public final class CellClasses {
  private final Loader loader;
  private final Hierarchy hierarchy;
  private final Variables variables;
  private final Reachability reachability;
  private final ClassFile classFile;

  /** The latest class for each name that cells have declared. */
  private final Map<String, String> declared = new ConcurrentHashMap<>();

  /** Cell classes that can use whatever the parent loads. */
  public CellClasses(ClassLoader parent) {
    loader = new Loader(parent);
    hierarchy = new Hierarchy(parent);
    classFile = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy.resolver()));
    variables = new Variables(classFile, loader);
    reachability = new Reachability(hierarchy, variables);
  }

  /** The loader of the rewritten classes. */
  public ClassLoader loader() {
    return loader;
  }

  /**
   * From now on writes each class into a folder too, for executors in other JVMs.
   *
   * @param mentioned types of Kindling's own that executors lack, and that cell classes may name
   */
  public void publishTo(Path folder, List<Class<?>> mentioned) {
    var published = new PublishedClasses(folder, classFile);
    mentioned.forEach(published::add);
    loader.observe(published::add);
  }

  /** The cell variables. */
  public Variables variables() {
    return variables;
  }

  /**
   * Rewrites and adds classes that were compiled together.
   *
   * @param isDependent whether a class belongs to an earlier snippet, compiled again only because
   *     it uses the one that is being evaluated
   */
  public synchronized void load(List<byte[]> compiled, Predicate<String> isDependent) {
    List<ClassModel> models = compiled.stream().map(classFile::parse).toList();
    for (ClassModel model : models) {
      hierarchy.add(model);
      variables.declare(model, !isDependent.test(Names.binary(Names.of(model))));
    }
    models.forEach(reachability::add);
    for (ClassModel model : models) {
      loader.add(Names.of(model), rewrite(model));
      String name = Names.binary(Names.of(model));
      declared.put(Names.withoutSnippetClasses(name), name);
    }
  }

  /** A name or descriptor, with any kernel's cell class in it replaced by its namesake here. */
  public String presentName(String saved) {
    return Names.replaceDeclared(
        saved, name -> declared.getOrDefault(Names.withoutSnippetClasses(name), name));
  }

  /** Whether a class that is already loaded may stand in for what JShell has compiled anew. */
  public synchronized boolean canKeep(List<byte[]> recompiled, Predicate<String> isDependent) {
    return recompiled.stream().map(classFile::parse).allMatch(model -> canKeep(model, isDependent));
  }

  private boolean canKeep(ClassModel recompiled, Predicate<String> isDependent) {
    ClassModel loaded = hierarchy.find(Names.of(recompiled)).orElseThrow();
    if (Variables.isDeclaredBy(loaded) && isDependent.test(Names.binary(Names.of(loaded)))) {
      // Its initializer never runs again, so only the variable's type matters.
      return Variables.haveSameType(loaded, recompiled);
    }
    return Arrays.equals(essence(loaded), essence(recompiled));
  }

  /**
   * A class without what cannot change its behaviour: line numbers, and which snippet declared a
   * variable.
   */
  private byte[] essence(ClassModel model) {
    ClassFile bare =
        classFile.withOptions(
            ClassFile.ConstantPoolSharingOption.NEW_POOL,
            ClassFile.DebugElementsOption.DROP_DEBUG,
            ClassFile.LineNumbersOption.DROP_LINE_NUMBERS);
    ClassModel stripped = bare.parse(bare.transformClass(model, ClassTransform.ACCEPT_ALL));
    return bare.transformClass(
        stripped, ClassTransform.transformingMethodBodies(VariableAccess.direct(variables)));
  }

  /**
   * The line of generated source on which a loaded snippet class was declared, below its imports.
   */
  public synchronized int declarationLine(String snippetClass) {
    ClassModel model = hierarchy.find(snippetClass.replace('.', '/')).orElseThrow();
    // The implicit constructor is put on that line.
    return model.methods().stream()
        .filter(method -> method.methodName().equalsString(INIT_NAME))
        .flatMap(method -> method.code().orElseThrow().elementStream())
        .filter(LineNumber.class::isInstance)
        .map(LineNumber.class::cast)
        .mapToInt(LineNumber::line)
        .min()
        .orElseThrow();
  }

  /** The variables that the function with this key can reach. */
  public synchronized List<VariableScope.Reachable> reachableFrom(String code) {
    return reachability.capturedBy(code);
  }

  private byte[] rewrite(ClassModel model) {
    var lambdas = new ScopedLambdas(model, reachability, classFile, loader);
    ClassTransform code =
        (builder, element) -> {
          if (element instanceof MethodModel method && !Names.isLambdaDeserializer(method)) {
            rewrite(method, lambdas, builder);
          } else {
            builder.with(element);
          }
        };
    byte[] rewritten = classFile.transformClass(model, code);
    return ScopedInstances.of(model, hierarchy, reachability)
        .map(scoping -> classFile.transformClass(classFile.parse(rewritten), scoping))
        .orElse(rewritten);
  }

  /** A leaf's body is only ever handed its scope. A cell method may be called either way. */
  private void rewrite(MethodModel method, ScopedLambdas lambdas, ClassBuilder builder) {
    if (lambdas.isLeaf(method) || needsTwin(method)) {
      var scope = new HandedScope(method, reachability);
      scope.addMethod(
          builder, rewriting(VariableAccess.scoped(variables, method, scope::push), lambdas));
    }
    if (!lambdas.isLeaf(method)) {
      VariableAccess access =
          method.methodName().stringValue().startsWith(Names.SNIPPET_BODY)
              ? VariableAccess.direct(variables)
              : VariableAccess.scoped(variables, method, ScopeCalls::pushCurrent);
      builder.transformMethod(method, MethodTransform.transformingCode(rewriting(access, lambdas)));
    }
  }

  private boolean needsTwin(MethodModel method) {
    String owner = Names.of(method.parent().orElseThrow());
    String name = method.methodName().stringValue();
    return Names.isSnippetClass(owner)
        && method.flags().has(AccessFlag.STATIC)
        && Stream.of(Names.SNIPPET_BODY, "lambda$", "<").noneMatch(name::startsWith)
        && reachability.canBeHandedItsScope(owner, Names.of(method));
  }

  private static CodeTransform rewriting(VariableAccess access, ScopedLambdas lambdas) {
    return new HaltChecks().andThen(access).andThen(new OwnContexts()).andThen(lambdas.scoping());
  }
}
