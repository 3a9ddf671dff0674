package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.io.Serializable;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.LambdaMetafactory;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An instruction that makes a lambda or a method reference. */
record LambdaSite(String owner, InvokeDynamicInstruction instruction) {
  private static final ClassDesc METAFACTORY = ClassDesc.of(LambdaMetafactory.class.getName());

  /** Where {@link LambdaMetafactory#altMetafactory} has its flags; the marker interfaces follow. */
  private static final int FLAGS_ARGUMENT = 3;

  static Optional<LambdaSite> at(String owner, CodeElement element) {
    return element instanceof InvokeDynamicInstruction site
            && site.bootstrapMethod().owner().equals(METAFACTORY)
        ? Optional.of(new LambdaSite(owner, site))
        : Optional.empty();
  }

  /** The internal name of the class that carries its scope, by which it is also known. */
  String name() {
    return owner + "$$Scoped" + instruction.invokedynamic().index();
  }

  ClassDesc carrier() {
    return ClassDesc.ofInternalName(name());
  }

  ClassDesc function() {
    return instruction.typeSymbol().returnType();
  }

  /** The local variables that it takes along. */
  List<ClassDesc> captured() {
    return instruction.typeSymbol().parameterList();
  }

  String methodName() {
    return instruction.name().stringValue();
  }

  MethodTypeDesc methodType() {
    return (MethodTypeDesc) instruction.bootstrapArgs().getFirst();
  }

  DirectMethodHandleDesc body() {
    return (DirectMethodHandleDesc) instruction.bootstrapArgs().get(1);
  }

  boolean isSerializable() {
    List<ConstantDesc> arguments = instruction.bootstrapArgs();
    return arguments.size() > FLAGS_ARGUMENT
        && ((Integer) arguments.get(FLAGS_ARGUMENT) & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
  }

  /** Begins its carrier: a class with the lambda's interfaces, a scope and a bare constructor. */
  ClassBuilder beginCarrier(ClassBuilder builder) {
    return builder
        .withFlags(ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC)
        .withInterfaceSymbols(interfaces())
        .withField(ScopeCalls.FIELD, ScopeCalls.SCOPE, ACC_PRIVATE)
        .withMethodBody(
            INIT_NAME,
            MTD_void,
            ACC_PRIVATE,
            code -> code.aload(0).invokespecial(CD_Object, INIT_NAME, MTD_void).return_());
  }

  private List<ClassDesc> interfaces() {
    Set<ClassDesc> all = new LinkedHashSet<>(List.of(function()));
    if (isSerializable()) {
      all.add(ClassDesc.of(Serializable.class.getName()));
    }
    // Of the bootstrap arguments, only the marker interfaces are classes.
    instruction.bootstrapArgs().stream()
        .filter(ClassDesc.class::isInstance)
        .map(ClassDesc.class::cast)
        .forEach(all::add);
    return List.copyOf(all);
  }
}
