package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** A class around a lambda that enters the lambda's scope for each call. */
record EnteringWrapper(LambdaSite site) {
  private static final String TARGET = "target";
  private static final String WRAP = "wrap";

  /** Emits the making of the lambda, and then of its wrapper. */
  void make(CodeBuilder code) {
    code.with(site.instruction()).invokestatic(site.carrier(), WRAP, wrapType());
  }

  void generate(ClassBuilder builder) {
    MethodTypeDesc type = site.methodType();
    site.beginCarrier(builder)
        .withField(TARGET, site.function(), ACC_PRIVATE)
        .withMethodBody(WRAP, wrapType(), ACC_STATIC, this::generateWrap)
        .withMethodBody(
            site.methodName(),
            type,
            ACC_PUBLIC,
            code -> ScopeCalls.callInScope(code, site.carrier(), type, () -> callTarget(code)));
  }

  private void callTarget(CodeBuilder code) {
    code.aload(0).getfield(site.carrier(), TARGET, site.function());
    ScopeCalls.pushArguments(code, site.methodType())
        .invokeinterface(site.function(), site.methodName(), site.methodType());
  }

  /** A lambda that turns out to need no scope is left bare. */
  private void generateWrap(CodeBuilder code) {
    ClassDesc self = site.carrier();
    int scope = code.allocateLocal(TypeKind.REFERENCE);
    Label bare = code.newLabel();
    ScopeCalls.pushScope(code, site.name(), site.isSerializable());
    code.astore(scope).aload(scope).ifnull(bare);
    code.new_(self).dup().invokespecial(self, INIT_NAME, MTD_void);
    code.dup().aload(0).putfield(self, TARGET, site.function());
    code.dup().aload(scope).putfield(self, ScopeCalls.FIELD, ScopeCalls.SCOPE).areturn();
    code.labelBinding(bare).aload(0).areturn();
  }

  private MethodTypeDesc wrapType() {
    return MethodTypeDesc.of(site.function(), site.function());
  }
}
