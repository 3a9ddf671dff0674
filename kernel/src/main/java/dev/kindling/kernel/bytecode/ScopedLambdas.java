package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.io.Serializable;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.LambdaMetafactory;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Wraps each lambda of one class that can reach a variable, in a generated class that holds its
 * scope. Every lambda has a wrapper class of its own, so that the JIT sees through it.
 */
final class ScopedLambdas {
  private static final ClassDesc METAFACTORY = ClassDesc.of(LambdaMetafactory.class.getName());
  private static final String TARGET = "target";
  private static final String WRAP = "wrap";

  /** Where {@link LambdaMetafactory#altMetafactory} has its flags; the marker interfaces follow. */
  private static final int FLAGS_ARGUMENT = 3;

  private final String owner;
  private final Reachability reachability;
  private final ClassFile classFile;
  private final Loader loader;
  private final Set<String> generated = new HashSet<>();

  ScopedLambdas(ClassModel owner, Reachability reachability, ClassFile classFile, Loader loader) {
    this.owner = Names.of(owner);
    this.reachability = reachability;
    this.classFile = classFile;
    this.loader = loader;
  }

  /** Follows each instruction that makes such a lambda with a call that wraps it. */
  CodeTransform wrapping() {
    return (code, element) -> {
      code.with(element);
      if (element instanceof InvokeDynamicInstruction site
          && site.bootstrapMethod().owner().equals(METAFACTORY)) {
        wrap(code, site);
      }
    };
  }

  private void wrap(CodeBuilder code, InvokeDynamicInstruction site) {
    String name = owner + "$$Scoped" + site.invokedynamic().index();
    reachability.addLambda(name, site);
    if (reachability.needsScope(name)) {
      var wrapper = new Wrapper(name, site);
      if (generated.add(name)) {
        loader.add(name, classFile.build(wrapper.self, wrapper::generate));
      }
      code.invokestatic(wrapper.self, WRAP, MethodTypeDesc.of(wrapper.function, wrapper.function));
    }
  }

  private static final class Wrapper {
    private final String name;
    private final InvokeDynamicInstruction site;
    private final ClassDesc self;
    private final ClassDesc function;

    Wrapper(String name, InvokeDynamicInstruction site) {
      this.name = name;
      this.site = site;
      self = ClassDesc.ofInternalName(name);
      function = site.typeSymbol().returnType();
    }

    void generate(ClassBuilder builder) {
      builder
          .withFlags(ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC)
          .withInterfaceSymbols(interfaces())
          .withField(TARGET, function, ACC_PRIVATE)
          .withField(ScopeCalls.FIELD, ScopeCalls.SCOPE, ACC_PRIVATE)
          .withMethodBody(
              INIT_NAME,
              MTD_void,
              ACC_PRIVATE,
              code -> code.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void).return_())
          .withMethodBody(
              WRAP, MethodTypeDesc.of(function, function), ACC_STATIC, this::generateWrap);
      var type = (MethodTypeDesc) site.bootstrapArgs().getFirst();
      builder.withMethodBody(
          site.name().stringValue(),
          type,
          ACC_PUBLIC,
          code -> ScopeCalls.callInScope(code, self, type, () -> callTarget(code, type)));
    }

    private void callTarget(CodeBuilder code, MethodTypeDesc type) {
      code.aload(0).getfield(self, TARGET, function);
      ScopeCalls.pushArguments(code, type)
          .invokeinterface(function, site.name().stringValue(), type);
    }

    /** A lambda that turns out to need no scope is left bare. */
    private void generateWrap(CodeBuilder code) {
      int scope = code.allocateLocal(TypeKind.REFERENCE);
      Label bare = code.newLabel();
      ScopeCalls.pushScope(code, name, hasFlag(LambdaMetafactory.FLAG_SERIALIZABLE));
      code.astore(scope).aload(scope).ifnull(bare);
      code.new_(self).dup().invokespecial(self, INIT_NAME, MTD_void);
      code.dup().aload(0).putfield(self, TARGET, function);
      code.dup().aload(scope).putfield(self, ScopeCalls.FIELD, ScopeCalls.SCOPE).areturn();
      code.labelBinding(bare).aload(0).areturn();
    }

    private List<ClassDesc> interfaces() {
      Set<ClassDesc> all = new LinkedHashSet<>(List.of(function));
      if (hasFlag(LambdaMetafactory.FLAG_SERIALIZABLE)) {
        all.add(ClassDesc.of(Serializable.class.getName()));
      }
      // Of the bootstrap arguments, only the marker interfaces are classes.
      site.bootstrapArgs().stream()
          .filter(ClassDesc.class::isInstance)
          .map(ClassDesc.class::cast)
          .forEach(all::add);
      return List.copyOf(all);
    }

    private boolean hasFlag(int flag) {
      List<ConstantDesc> arguments = site.bootstrapArgs();
      return arguments.size() > FLAGS_ARGUMENT
          && ((Integer) arguments.get(FLAGS_ARGUMENT) & flag) != 0;
    }
  }
}
