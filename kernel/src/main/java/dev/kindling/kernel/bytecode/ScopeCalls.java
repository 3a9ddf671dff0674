package dev.kindling.kernel.bytecode;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.kindling.api.cell.VariableScope;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** The instructions by which generated code uses {@link VariableScope}. */
final class ScopeCalls {
  static final ClassDesc SCOPE = ClassDesc.of(VariableScope.class.getName());
  static final String FIELD = "$scope";

  private ScopeCalls() {}

  /**
   * Pushes the scope for a function that is being made. One that can be sent to tasks captures its
   * variables; any other keeps to the scope that it is made in.
   */
  static void pushScope(CodeBuilder code, String function, boolean captures) {
    if (captures) {
      code.loadConstant(function)
          .invokestatic(SCOPE, "capture", MethodTypeDesc.of(SCOPE, CD_String));
    } else {
      pushCurrent(code);
    }
  }

  static void pushCurrent(CodeBuilder code) {
    code.invokestatic(SCOPE, "current", MethodTypeDesc.of(SCOPE));
  }

  /**
   * Emits a whole method: {@code outer = enter(this.$scope); try { return call; } finally {
   * exit(outer); }}. The call has to leave its result on the stack.
   */
  static void callInScope(CodeBuilder code, ClassDesc owner, MethodTypeDesc type, Runnable call) {
    int outer = code.allocateLocal(TypeKind.REFERENCE);
    code.aload(0)
        .getfield(owner, FIELD, SCOPE)
        .invokestatic(SCOPE, "enter", MethodTypeDesc.of(SCOPE, SCOPE))
        .astore(outer);
    Label start = code.newBoundLabel();
    call.run();
    Label end = code.newBoundLabel();
    exit(code, outer).return_(TypeKind.from(type.returnType()));
    Label handler = code.newBoundLabel();
    exit(code, outer).athrow().exceptionCatchAll(start, end, handler);
  }

  /** Pushes the arguments of the instance method that is being built. */
  static CodeBuilder pushArguments(CodeBuilder code, MethodTypeDesc type) {
    for (int i = 0; i < type.parameterCount(); i++) {
      code.loadLocal(TypeKind.from(type.parameterType(i)), code.parameterSlot(i));
    }
    return code;
  }

  private static CodeBuilder exit(CodeBuilder code, int outer) {
    return code.aload(outer).invokestatic(SCOPE, "exit", MethodTypeDesc.of(CD_void, SCOPE));
  }
}
