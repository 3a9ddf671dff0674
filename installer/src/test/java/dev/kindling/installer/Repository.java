package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.launch.KernelCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/**
 * A Maven repository in a folder, with a library that needs another, and settings that lead to it.
 */
final class Repository {
  static final String GREETER = "test.kindling:greeter:1.0";

  private Repository() {}

  /** A command whose resolver sees this repository alone. */
  static KernelCommand create(Path folder) throws IOException {
    Path remote = folder.resolve("remote");
    Path marks =
        publish(
            remote,
            "marks",
            "",
            "public class Marks { public static String end() { return \"!\"; } }",
            "");
    publish(
        remote,
        "greeter",
        "<dependency>" + coordinates("marks") + "</dependency>",
        "public class Greeter { public static String greet(Object o) { return \"Hi \" + o +"
            + " Marks.end(); } }",
        marks.toString());
    return mirroredAt(remote.toUri().toString(), folder);
  }

  /** A command whose resolver has an empty local repository, and one mirror. */
  static KernelCommand mirroredAt(String url, Path folder) throws IOException {
    String settings =
        """
        <settings>
          <localRepository>%s</localRepository>
          <mirrors><mirror><id>test</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors>
        </settings>
        """
            .formatted(folder.resolve("local"), url);
    Path file = Files.writeString(folder.resolve("settings.xml"), settings);
    return KernelCommand.installed().with("KINDLING_MAVEN_SETTINGS", file.toString());
  }

  private static Path publish(
      Path remote, String name, String dependencies, String source, String classPath)
      throws IOException {
    Path folder = Files.createDirectories(remote.resolve("test/kindling/" + name + "/1.0"));
    Files.writeString(
        folder.resolve(name + "-1.0.pom"),
        "<project><modelVersion>4.0.0</modelVersion>%s<dependencies>%s</dependencies></project>"
            .formatted(coordinates(name), dependencies));
    String type = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    return jar(folder.resolve(name + "-1.0.jar"), type, "package words; " + source, classPath);
  }

  /** Compiles one source file into a jar. */
  static Path jar(Path jar, String type, String source, String classPath) throws IOException {
    Path work = Files.createTempDirectory(jar.getParent(), "build");
    Path file = Files.writeString(work.resolve(type + ".java"), source);
    String classes = work.resolve("classes").toString();
    tool(
        "javac", "--release", "17", "-proc:none", "-cp", classPath, "-d", classes, file.toString());
    tool("jar", "--create", "--file", jar.toString(), "-C", classes, ".");
    return jar;
  }

  private static void tool(String name, String... arguments) {
    var tool = ToolProvider.findFirst(name).orElseThrow();
    assertThat(tool.run(System.out, System.err, arguments)).isZero();
  }

  private static String coordinates(String name) {
    return "<groupId>test.kindling</groupId><artifactId>%s</artifactId><version>1.0</version>"
        .formatted(name);
  }
}
