package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.classfile.ClassFile.ACC_TRANSIENT;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.io.Serializable;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.attribute.RecordAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.Optional;
import java.util.Set;

/**
 * Gives a scope to each instance of a cell class that libraries call back, such as a function, a
 * partitioner or an iterator. Its constructors store the scope, and its callbacks enter it.
 */
final class ScopedInstances implements ClassTransform {
  /** Overriding only these makes a class plain data, which must not carry variables around. */
  private static final Set<Class<?>> DATA_TYPES =
      Set.of(Object.class, Record.class, Enum.class, Comparable.class);

  private final ClassDesc self;
  private final Set<String> callbacks;
  private final boolean captures;

  private ScopedInstances(ClassDesc self, Set<String> callbacks, boolean captures) {
    this.self = self;
    this.callbacks = callbacks;
    this.captures = captures;
  }

  /** The rewrite for a class, if it needs one. */
  static Optional<ClassTransform> of(
      ClassModel model, Hierarchy hierarchy, Reachability reachability) {
    if (model.flags().has(AccessFlag.INTERFACE)
        || model.flags().has(AccessFlag.ENUM)
        || Names.isSnippetClass(Names.of(model))) {
      return Optional.empty();
    }
    Set<Class<?>> supertypes = hierarchy.librarySupertypes(model);
    supertypes.removeAll(DATA_TYPES);
    Set<String> callbacks = Hierarchy.overridableIn(supertypes);
    boolean captures =
        supertypes.contains(Serializable.class)
            && supertypes.stream().anyMatch(ScopedInstances::isFunctionLike);
    boolean hasCallbacks = model.methods().stream().map(Names::of).anyMatch(callbacks::contains);
    boolean staysRecord = !captures && model.findAttribute(Attributes.record()).isPresent();
    if (!hasCallbacks || staysRecord || !reachability.needsScope(Names.of(model))) {
      return Optional.empty();
    }
    return Optional.of(new ScopedInstances(model.thisClass().asSymbol(), callbacks, captures));
  }

  /** A functional interface of the JDK, or any of the engine's types, such as a partitioner. */
  private static boolean isFunctionLike(Class<?> type) {
    return type.isAnnotationPresent(FunctionalInterface.class)
        || !type.getName().startsWith("java.");
  }

  @Override
  public void atStart(ClassBuilder builder) {
    builder.withField(
        ScopeCalls.FIELD,
        ScopeCalls.SCOPE,
        ACC_PRIVATE | ACC_SYNTHETIC | (captures ? 0 : ACC_TRANSIENT));
  }

  @Override
  public void accept(ClassBuilder builder, ClassElement element) {
    switch (element) {
      // A record is serialized by its components alone, which would leave the scope behind.
      case RecordAttribute _ -> {}
      case MethodModel method when method.methodName().equalsString(INIT_NAME) ->
          builder.transformMethod(method, MethodTransform.transformingCode(new StoreScope()));
      case MethodModel method
          when method.code().isPresent() && callbacks.contains(Names.of(method)) ->
          enterScopeAround(builder, method);
      default -> builder.with(element);
    }
  }

  private void enterScopeAround(ClassBuilder builder, MethodModel method) {
    String name = method.methodName().stringValue();
    String inner = name + Names.UNSCOPED_SUFFIX;
    MethodTypeDesc type = method.methodTypeSymbol();
    CodeModel body = method.code().orElseThrow();
    builder.withMethod(
        inner,
        type,
        ACC_PRIVATE | ACC_SYNTHETIC,
        moved -> moved.transformCode(body, CodeTransform.ACCEPT_ALL));
    builder.transformMethod(
        method,
        (outer, element) -> {
          if (element instanceof CodeModel) {
            outer.withCode(
                code ->
                    ScopeCalls.callInScope(
                        code,
                        self,
                        type,
                        () ->
                            ScopeCalls.pushArguments(code.aload(0), type)
                                .invokespecial(self, inner, type)));
          } else {
            outer.with(element);
          }
        });
  }

  /** The JVM lets a constructor set its own class's field before it calls its superclass's. */
  private final class StoreScope implements CodeTransform {
    @Override
    public void atStart(CodeBuilder code) {
      ScopeCalls.pushScope(code.aload(0), Names.of(self), captures);
      code.putfield(self, ScopeCalls.FIELD, ScopeCalls.SCOPE);
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
      code.with(element);
    }
  }
}
