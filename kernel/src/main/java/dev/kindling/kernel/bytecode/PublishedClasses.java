package dev.kindling.kernel.bytecode;

import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The copies of cell classes that executors fetch, made fit for Java 17, the oldest that Spark runs
 * on. The JVM links a call when it is first made, so code that stays on the driver may use all of
 * Java 25, and only a task that calls what its executor's Java lacks fails.
 */
final class PublishedClasses {
  private static final ClassDesc MATCH_EXCEPTION = ClassDesc.of(MatchException.class.getName());
  private static final ClassDesc STAND_IN = ClassDesc.of(IllegalStateException.class.getName());

  private final Path folder;
  private final ClassFile classFile;

  PublishedClasses(Path folder, ClassFile classFile) {
    this.folder = folder;
    this.classFile = classFile;
  }

  void add(Class<?> type) {
    String name = type.getName().replace('.', '/');
    try (InputStream bytes = requireNonNull(type.getResourceAsStream("/" + name + ".class"))) {
      add(name, bytes.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void add(String internalName, byte[] bytes) {
    ClassTransform forJava17 =
        ClassTransform.transformingMethodBodies(PublishedClasses::replaceMatchException)
            .andThen(PublishedClasses::lowerVersion);
    Path file = folder.resolve(internalName + ".class");
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, classFile.transformClass(classFile.parse(bytes), forJava17));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void lowerVersion(ClassBuilder builder, ClassElement element) {
    builder.with(
        element instanceof ClassFileVersion
            ? ClassFileVersion.of(ClassFile.JAVA_17_VERSION, 0)
            : element);
  }

  /** The compiler throws it from every exhaustive switch, and the verifier would look for it. */
  private static void replaceMatchException(CodeBuilder code, CodeElement element) {
    switch (element) {
      case NewObjectInstruction made when made.className().matches(MATCH_EXCEPTION) ->
          code.new_(STAND_IN);
      case InvokeInstruction call
          when call.owner().matches(MATCH_EXCEPTION) && call.name().equalsString(INIT_NAME) ->
          code.invokespecial(STAND_IN, INIT_NAME, call.typeSymbol());
      default -> code.with(element);
    }
  }
}
