package dev.kindling.kernel.bytecode;

import static java.lang.constant.ConstantDescs.MTD_void;

import dev.kindling.api.cell.Halt;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.util.HashSet;
import java.util.Set;

/**
 * Puts {@link Halt#check} at the start of one method, and before each jump that may close a loop.
 */
final class HaltChecks implements CodeTransform {
  private static final ClassDesc HALT = ClassDesc.of(Halt.class.getName());

  private final Set<Label> passed = new HashSet<>();

  @Override
  public void atStart(CodeBuilder code) {
    check(code);
  }

  @Override
  public void accept(CodeBuilder code, CodeElement element) {
    switch (element) {
      case LabelTarget target -> passed.add(target.label());
      case BranchInstruction jump when passed.contains(jump.target()) -> check(code);
      case TableSwitchInstruction _, LookupSwitchInstruction _ -> check(code);
      default -> {}
    }
    code.with(element);
  }

  private static void check(CodeBuilder code) {
    code.invokestatic(HALT, "check", MTD_void);
  }
}
