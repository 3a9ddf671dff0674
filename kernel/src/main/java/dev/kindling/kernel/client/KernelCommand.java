package dev.kindling.kernel.client;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How to start a kernel.
 *
 * @param classPath the kernel, one engine and the helpers built for it
 */
public record KernelCommand(String classPath, List<String> jvmOptions) {
  private static final String MAIN_CLASS = "dev.kindling.kernel.server.KernelMain";

  private static final List<String> STANDARD_OPTIONS =
      List.of(
          "-XX:+UseParallelGC",
          // A small nursery is reused, where a growing one keeps touching fresh pages.
          "-XX:MaxNewSize=128m",
          // Tasks on different cores would otherwise fight over lines of the collector's card
          // table.
          "-XX:+UseCondCardMark",
          "-XX:MaxRAMPercentage=50",
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-Djava.awt.headless=true");

  /**
   * The command that the launcher set up with the property {@code kindling.kernel.classpath}, or
   * without it this JVM's class path. {@code kindling.kernel.option} is the launcher's JVM option
   * for the AOT cache, and the variable {@code KINDLING_KERNEL_OPTS} holds the user's own.
   */
  public static KernelCommand installed() {
    List<String> options = new ArrayList<>();
    String cache = System.getProperty("kindling.kernel.option");
    if (cache != null) {
      options.add(cache);
    }
    String extra = requireNonNullElse(System.getenv("KINDLING_KERNEL_OPTS"), "");
    Pattern.compile("\\S+").matcher(extra).results().forEach(option -> options.add(option.group()));
    String ownClassPath = System.getProperty("java.class.path");
    return new KernelCommand(
        System.getProperty("kindling.kernel.classpath", ownClassPath), options);
  }

  List<String> toCommandLine(List<String> arguments) {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(STANDARD_OPTIONS);
    line.addAll(jvmOptions);
    line.addAll(List.of("-cp", classPath, MAIN_CLASS));
    line.addAll(arguments);
    return line;
  }
}
