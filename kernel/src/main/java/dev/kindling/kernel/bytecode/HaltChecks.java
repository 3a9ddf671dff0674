package dev.kindling.kernel.bytecode;

import static java.lang.constant.ConstantDescs.MTD_void;

import dev.kindling.api.cell.Halt;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.MethodBuilder;
import java.lang.classfile.MethodElement;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Puts {@link Halt#check} at the start of one method, and before each jump that may close a loop.
 */
public final class HaltChecks implements CodeTransform {
  private static final ClassDesc HALT = ClassDesc.of(Halt.class.getName());

  private final Set<Label> passed = new HashSet<>();

  HaltChecks() {}

  /**
   * A class with checks in all its methods. It keeps its stack maps, which a check does not affect,
   * so no other class is looked up. A class whose methods would grow too large is left as it is.
   */
  public static byte[] addTo(byte[] classBytes) {
    ClassFile classFile =
        ClassFile.of(
            ClassFile.StackMapsOption.DROP_STACK_MAPS,
            ClassFile.ShortJumpsOption.FAIL_ON_SHORT_JUMPS);
    try {
      return classFile.transformClass(
          classFile.parse(classBytes), ClassTransform.transformingMethods(HaltChecks::addToMethod));
    } catch (IllegalArgumentException tooLarge) {
      return classBytes;
    }
  }

  private static void addToMethod(MethodBuilder method, MethodElement element) {
    if (element instanceof CodeModel code) {
      Optional<StackMapTableAttribute> frames =
          code.findAttribute(Attributes.stackMapTable())
              .map(table -> StackMapTableAttribute.of(table.entries()));
      CodeTransform keepFrames = CodeTransform.endHandler(body -> frames.ifPresent(body::with));
      method.transformCode(code, new HaltChecks().andThen(keepFrames));
    } else {
      method.with(element);
    }
  }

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
