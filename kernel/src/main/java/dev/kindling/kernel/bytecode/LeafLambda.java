package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/**
 * A class in place of a lambda that reaches variables only in its body and through cell methods, as
 * {@code x -> x * factor} does. It {@linkplain HandedScope hands} the scope to the body. Entering a
 * scope for each record would double the time of a job of such functions.
 */
record LeafLambda(LambdaSite site) {
  private static final String MAKE = "make";

  /** Emits its making, from the captured values on the stack. */
  void make(CodeBuilder code) {
    code.invokestatic(site.carrier(), MAKE, site.instruction().typeSymbol());
  }

  void generate(ClassBuilder builder) {
    site.beginCarrier(builder)
        .withMethodBody(MAKE, site.instruction().typeSymbol(), ACC_STATIC, this::generateMake)
        .withMethodBody(site.methodName(), site.methodType(), ACC_PUBLIC, this::generateCall);
    for (int i = 0; i < site.captured().size(); i++) {
      builder.withField(field(i), site.captured().get(i), ACC_PRIVATE);
    }
  }

  private void generateMake(CodeBuilder code) {
    ClassDesc self = site.carrier();
    code.new_(self).dup().invokespecial(self, INIT_NAME, MTD_void);
    for (int i = 0; i < site.captured().size(); i++) {
      ClassDesc type = site.captured().get(i);
      code.dup()
          .loadLocal(TypeKind.from(type), code.parameterSlot(i))
          .putfield(self, field(i), type);
    }
    ScopeCalls.pushScope(code.dup(), site.name(), true);
    code.putfield(self, ScopeCalls.FIELD, ScopeCalls.SCOPE).areturn();
  }

  private void generateCall(CodeBuilder code) {
    MethodTypeDesc body = site.body().invocationType();
    MethodTypeDesc erased = site.methodType();
    int captured = site.captured().size();
    for (int i = 0; i < captured; i++) {
      code.aload(0).getfield(site.carrier(), field(i), site.captured().get(i));
    }
    for (int i = 0; i < erased.parameterCount(); i++) {
      code.loadLocal(TypeKind.from(erased.parameterType(i)), code.parameterSlot(i));
      if (!erased.parameterType(i).isPrimitive()) {
        code.checkcast(body.parameterType(captured + i));
      }
    }
    code.aload(0)
        .getfield(site.carrier(), ScopeCalls.FIELD, ScopeCalls.SCOPE)
        .invokestatic(site.body().owner(), site.body().methodName(), HandedScope.addedTo(body))
        .return_(TypeKind.from(erased.returnType()));
  }

  private static String field(int index) {
    return "captured" + index;
  }
}
