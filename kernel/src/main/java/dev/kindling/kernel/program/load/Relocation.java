package dev.kindling.kernel.program.load;

import dev.kindling.kernel.source.Renamer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Points classes that were compiled against Spark at an engine's names. Their strings stay. */
final class Relocation extends Remapper {
  private final Renamer renamer;

  Relocation(Renamer renamer) {
    super(Opcodes.ASM9);
    this.renamer = renamer;
  }

  /** Whether the engine stands in for this class, so that a copy in a fat jar must not be used. */
  boolean replaces(String className) {
    return renamer.hasRenames()
        && (className.startsWith("scala.") || !renamer.rename(className).equals(className));
  }

  byte[] apply(byte[] classFile) {
    if (!renamer.hasRenames()) {
      return classFile;
    }
    var writer = new ClassWriter(0);
    new ClassReader(classFile).accept(new ClassRemapper(new LambdaNames(writer), this), 0);
    return writer.toByteArray();
  }

  @Override
  public String map(String internalName) {
    return renamer.rename(internalName.replace('/', '.')).replace('.', '/');
  }

  /** A serialized lambda is recognized by comparing its types' names with string constants. */
  private final class LambdaNames extends ClassVisitor {
    LambdaNames(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
      if (!name.equals("$deserializeLambda$")) {
        return next;
      }
      return new MethodVisitor(Opcodes.ASM9, next) {
        @Override
        public void visitLdcInsn(Object constant) {
          super.visitLdcInsn(constant instanceof String text ? relocated(text) : constant);
        }
      };
    }

    private String relocated(String nameOrDescriptor) {
      return nameOrDescriptor.startsWith("(")
          ? mapMethodDesc(nameOrDescriptor)
          : mapType(nameOrDescriptor);
    }
  }
}
