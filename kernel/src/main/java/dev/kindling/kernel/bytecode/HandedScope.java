package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.MethodTypeDesc;

/**
 * A copy of a static method that takes its scope as a last argument, and hands it on to the cell
 * methods that it calls. That spares asking the thread for it.
 */
final class HandedScope implements CodeTransform {
  private final MethodModel method;
  private final Reachability reachability;
  private int local;

  HandedScope(MethodModel method, Reachability reachability) {
    this.method = method;
    this.reachability = reachability;
  }

  /** The copy's type, given the one that the method was compiled with. */
  static MethodTypeDesc addedTo(MethodTypeDesc type) {
    return type.insertParameterTypes(type.parameterCount(), ScopeCalls.SCOPE);
  }

  void addMethod(ClassBuilder builder, CodeTransform rewriting) {
    builder.withMethod(
        method.methodName().stringValue(),
        addedTo(method.methodTypeSymbol()),
        ACC_STATIC | ACC_SYNTHETIC,
        copy -> copy.transformCode(method.code().orElseThrow(), rewriting.andThen(this)));
  }

  /** Pushes the scope, at the method's start. */
  void push(CodeBuilder code) {
    code.aload(code.parameterSlot(method.methodTypeSymbol().parameterCount()));
  }

  /** The argument lies where the method's own first local variable does, so it moves. */
  @Override
  public void atStart(CodeBuilder code) {
    local = code.allocateLocal(TypeKind.REFERENCE);
    push(code);
    code.astore(local);
  }

  @Override
  public void accept(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeInstruction call
        && Names.isCellMethodCall(call)
        && reachability.canBeHandedItsScope(call.owner().asInternalName(), Names.of(call))) {
      code.aload(local)
          .invokestatic(
              call.owner().asSymbol(), call.name().stringValue(), addedTo(call.typeSymbol()));
    } else {
      code.with(element);
    }
  }
}
