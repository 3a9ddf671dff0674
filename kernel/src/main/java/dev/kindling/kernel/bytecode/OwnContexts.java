package dev.kindling.kernel.bytecode;

import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.kindling.api.cell.CellHost;
import dev.kindling.api.cell.CellHosts;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Set;

/** Puts {@link CellHost#makeWayForOwnContext} ahead of each constructor that starts a context. */
final class OwnContexts implements CodeTransform {
  private static final Set<String> CONTEXTS =
      Set.of("org/apache/spark/SparkContext", "org/apache/spark/api/java/JavaSparkContext");
  private static final String WRAPS_A_CONTEXT = "(Lorg/apache/spark/SparkContext;)V";
  private static final ClassDesc HOSTS = ClassDesc.of(CellHosts.class.getName());
  private static final ClassDesc HOST = ClassDesc.of(CellHost.class.getName());

  @Override
  public void accept(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeInstruction call && startsContext(call)) {
      code.invokestatic(HOSTS, "current", MethodTypeDesc.of(HOST))
          .invokeinterface(HOST, "makeWayForOwnContext", MTD_void);
    }
    code.with(element);
  }

  private static boolean startsContext(InvokeInstruction call) {
    return call.name().equalsString(INIT_NAME)
        && CONTEXTS.contains(call.owner().asInternalName())
        && !call.type().equalsString(WRAPS_A_CONTEXT);
  }
}
