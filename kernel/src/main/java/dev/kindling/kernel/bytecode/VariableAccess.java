package dev.kindling.kernel.bytecode;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.StackInstruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Sends a method's reads and writes of cell variables to their holders. The value of an expression
 * is not stored, as it would pin an RDD for good.
 */
final class VariableAccess implements CodeTransform {
  private final Variables variables;
  private final List<Variable> scoped;
  private final Consumer<CodeBuilder> pushScope;

  /** The local variable that keeps each one's slot. */
  private final Map<Variable, Integer> locals = new HashMap<>();

  private VariableAccess(
      Variables variables, List<Variable> scoped, Consumer<CodeBuilder> pushScope) {
    this.variables = variables;
    this.scoped = scoped;
    this.pushScope = pushScope;
  }

  /** For code that never runs in a scope. */
  static VariableAccess direct(Variables variables) {
    return new VariableAccess(variables, List.of(), _ -> {});
  }

  /** For a method that finds its scope by the given instructions. */
  static VariableAccess scoped(
      Variables variables, MethodModel method, Consumer<CodeBuilder> pushScope) {
    return new VariableAccess(variables, accessedBy(method, variables), pushScope);
  }

  private static List<Variable> accessedBy(MethodModel method, Variables variables) {
    return method.code().stream()
        .flatMap(CodeModel::elementStream)
        .filter(FieldInstruction.class::isInstance)
        .flatMap(access -> variables.accessedBy((FieldInstruction) access).stream())
        .distinct()
        .toList();
  }

  /** A method stays in one scope, so its slots are found once, and its loops are free of calls. */
  @Override
  public void atStart(CodeBuilder code) {
    if (scoped.isEmpty()) {
      return;
    }
    pushScope.accept(code);
    for (Variable variable : scoped) {
      int local = code.allocateLocal(TypeKind.REFERENCE);
      locals.put(variable, local);
      variable.findSlot(code.dup()).astore(local);
    }
    code.pop();
  }

  @Override
  public void accept(CodeBuilder code, CodeElement element) {
    if (!(element instanceof FieldInstruction access)) {
      code.with(element);
    } else if (access.opcode() == Opcode.PUTSTATIC
        && Variables.isTemporary(access.name().stringValue())) {
      boolean wide = TypeKind.from(access.typeSymbol()).slotSize() == 2;
      code.with(StackInstruction.of(wide ? Opcode.POP2 : Opcode.POP));
    } else {
      variables
          .accessedBy(access)
          .ifPresentOrElse(
              variable -> emit(code, variable, access.opcode()), () -> code.with(access));
    }
  }

  private void emit(CodeBuilder code, Variable variable, Opcode opcode) {
    Integer local = locals.get(variable);
    if (local == null) {
      variable.accessField(code, opcode);
    } else {
      variable.accessSlot(code, opcode, local);
    }
  }
}
