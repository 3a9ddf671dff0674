package dev.kindling.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.setup.SetupException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Spark's own jars, to compile against as users do. */
public final class SparkJars {
  private SparkJars() {}

  /** Compiles these source files into a folder, and fails if javac does. */
  public static void compile(List<Path> sources, int release, Path classes) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "--release",
                "" + release,
                "-d",
                classes.toString(),
                "-cp",
                classPath()));
    sources.forEach(source -> arguments.add(source.toString()));
    var errors = new ByteArrayOutputStream();
    int exitCode =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
  }

  private static String classPath() throws IOException {
    try (Stream<Path> jars =
        Files.list(KernelCommand.installed().sparkHome(_ -> {}).folder().resolve("jars"))) {
      return jars.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    } catch (SetupException e) {
      throw new AssertionError(e);
    }
  }
}
