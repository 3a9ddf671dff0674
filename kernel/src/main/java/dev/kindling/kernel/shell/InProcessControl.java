package dev.kindling.kernel.shell;

import dev.kindling.kernel.bytecode.CellClasses;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

/**
 * JShell's execution engine: loads snippets into {@link CellClasses} and runs them on the calling
 * thread. Values and exceptions go to a listener as they are, not through JShell as text.
 */
final class InProcessControl implements ExecutionControl, ExecutionControlProvider {
  /** The side that knows which snippet is being evaluated. */
  interface Listener {
    /** Whether a class belongs to an earlier snippet, and not to the one being evaluated. */
    boolean isDependent(String className);

    void loading(Set<String> classNames);

    /** Runs a snippet's code. */
    void run(Method body);
  }

  private final CellClasses classes;
  private final Listener listener;

  InProcessControl(CellClasses classes, Listener listener) {
    this.classes = classes;
    this.listener = listener;
  }

  @Override
  public String name() {
    return "kindling";
  }

  @Override
  public ExecutionControl generate(ExecutionEnv env, Map<String, String> parameters) {
    return this;
  }

  @Override
  public void load(ClassBytecodes[] compiled) {
    listener.loading(Arrays.stream(compiled).map(ClassBytecodes::name).collect(Collectors.toSet()));
    classes.load(bytesOf(compiled), listener::isDependent);
  }

  /** A refusal makes JShell compile the snippet, and those that use it, under new class names. */
  @Override
  public void redefine(ClassBytecodes[] compiled) throws ClassInstallException {
    if (!classes.canKeep(bytesOf(compiled), listener::isDependent)) {
      throw new ClassInstallException("A loaded class never changes", new boolean[compiled.length]);
    }
  }

  @Override
  public String invoke(String className, String methodName) {
    try {
      Method body = classes.loader().loadClass(className).getDeclaredMethod(methodName);
      body.setAccessible(true);
      listener.run(body);
      return "";
    } catch (ReflectiveOperationException e) {
      // JShell would swallow an exception of its own kinds, as if the snippet had run.
      throw new LinkageError("Cannot call " + className, e);
    }
  }

  @Override
  public String varValue(String className, String varName) throws NotImplementedException {
    throw new NotImplementedException("Variables are not kept in snippet classes");
  }

  /** The loader has the jar before the compiler is told of it. */
  @Override
  public void addToClasspath(String path) {}

  @Override
  public void stop() throws NotImplementedException {
    throw new NotImplementedException("Cell code is stopped through Halt");
  }

  @Override
  public Object extensionCommand(String command, Object argument) throws NotImplementedException {
    throw new NotImplementedException(command);
  }

  @Override
  public void close() {}

  private static List<byte[]> bytesOf(ClassBytecodes[] compiled) {
    return Arrays.stream(compiled).map(ClassBytecodes::bytecodes).toList();
  }
}
