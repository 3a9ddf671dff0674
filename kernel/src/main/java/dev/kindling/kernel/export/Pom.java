package dev.kindling.kernel.export;

import dev.kindling.kernel.launch.SparkHome;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A job's {@code pom.xml}. Everything that goes into it has been checked to hold no markup.
 *
 * @param sparkModules such as {@code sql}
 * @param libraries Maven coordinates, which are shaded into the jar
 */
@SuppressWarnings("InlineFormatString") // The templates would bury the code that fills them.
record Pom(
    String artifactId,
    String mainClass,
    int release,
    List<String> sparkModules,
    List<String> libraries) {
  private static final String PROJECT =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <project xmlns="http://maven.apache.org/POM/4.0.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
        <modelVersion>4.0.0</modelVersion>

        <groupId>job</groupId>
        <artifactId>%1$s</artifactId>
        <version>1.0</version>

        <properties>
          <maven.compiler.release>%2$d</maven.compiler.release>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
        </properties>

        <dependencies>
      %3$s  </dependencies>

        <build>
          <finalName>%1$s</finalName>
          <plugins>
      %4$s    </plugins>
        </build>
      </project>
      """;

  private static final String MANIFEST =
      """
      <configuration>
        <archive>
          <manifest>
            <mainClass>%s</mainClass>
          </manifest>
        </archive>
      </configuration>
      """;

  private static final String TOOLCHAIN =
      """
      <!-- Maven itself may run on an older JDK. -->
      <executions>
        <execution>
          <goals>
            <goal>select-jdk-toolchain</goal>
          </goals>
          <configuration>
            <version>[%d,)</version>
          </configuration>
        </execution>
      </executions>
      """;

  private static final String SHADE =
      """
      <executions>
        <execution>
          <goals>
            <goal>shade</goal>
          </goals>
          <configuration>
            <createDependencyReducedPom>false</createDependencyReducedPom>
            <transformers>
              <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
            </transformers>
            <!-- A library's signature would not hold for the whole jar. -->
            <filters>
              <filter>
                <artifact>*:*</artifact>
                <excludes>
                  <exclude>META-INF/*.SF</exclude>
                  <exclude>META-INF/*.DSA</exclude>
                  <exclude>META-INF/*.EC</exclude>
                  <exclude>META-INF/*.RSA</exclude>
                </excludes>
              </filter>
            </filters>
          </configuration>
        </execution>
      </executions>
      """;

  /** Those of Spark's modules that the source needs. The one for SQL brings the core. */
  static List<String> sparkModulesFor(String source) {
    Stream<String> others =
        Stream.of("ml", "streaming", "graphx")
            .filter(name -> source.contains("org.apache.spark." + name))
            .map(name -> name.equals("ml") ? "mllib" : name);
    return Stream.concat(Stream.of("sql"), others).toList();
  }

  String text() {
    Stream<String> spark =
        sparkModules.stream()
            .map(
                module ->
                    dependency(
                        "org.apache.spark:spark-" + module + "_2.13:" + SparkHome.VERSION,
                        "<scope>provided</scope>\n"));
    String dependencies =
        Stream.concat(spark, libraries.stream().map(library -> dependency(library, "")))
            .collect(Collectors.joining());
    return PROJECT.formatted(artifactId, release, dependencies.indent(4), plugins().indent(6));
  }

  private String plugins() {
    return (release > JavaRelease.OLDEST
            ? plugin("toolchains", "3.2.0", TOOLCHAIN.formatted(release))
            : "")
        + plugin("resources", "3.5.0", "")
        + plugin("compiler", "3.16.0", "")
        + plugin("surefire", "3.6.1", "")
        + plugin("jar", "3.5.1", MANIFEST.formatted(mainClass))
        + (libraries.isEmpty() ? "" : plugin("shade", "3.6.2", SHADE));
  }

  /** Coordinates read {@code GROUP:ARTIFACT[:TYPE[:CLASSIFIER]]:VERSION}. */
  private static String dependency(String coordinates, String more) {
    List<String> parts = List.of(coordinates.split(":"));
    List<String> tags = List.of("groupId", "artifactId", "type", "classifier");
    var body = new StringBuilder();
    for (int i = 0; i < parts.size() - 1; i++) {
      body.append(line(tags.get(i), parts.get(i)));
    }
    return element("dependency", body + line("version", parts.getLast()) + more);
  }

  private static String plugin(String name, String version, String more) {
    return element(
        "plugin",
        line("artifactId", "maven-" + name + "-plugin") + line("version", version) + more);
  }

  private static String element(String tag, String body) {
    return "<" + tag + ">\n" + body.indent(2) + "</" + tag + ">\n";
  }

  private static String line(String tag, String text) {
    return "<" + tag + ">" + text + "</" + tag + ">\n";
  }
}
