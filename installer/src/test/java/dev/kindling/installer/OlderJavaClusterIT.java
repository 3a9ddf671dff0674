package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The same with workers on Java 17, which {@code .ci/run} installs, under a kernel on Java 25. */
class OlderJavaClusterIT extends ClusterIT {
  @Override
  Path workersJava() throws IOException {
    try (Stream<Path> homes = Files.list(Path.of("/usr/lib/jvm"))) {
      return homes
          .filter(home -> home.getFileName().toString().startsWith("java-17-"))
          .filter(home -> Files.isExecutable(home.resolve("bin/java")))
          .findFirst()
          .orElseThrow(() -> new AssertionError("No Java 17 is installed"));
    }
  }

  @Test
  void onlyTasksAreHeldToTheExecutorsJava() {
    try (var session = new Session("spark " + cluster.url(), folder)) {
      session.succeed(
          """
          enum Size { SMALL, LARGE }
          String name(Size size) { return switch (size) { case SMALL -> "small"; case LARGE -> "large"; }; }
          var sizes = sc.parallelize(List.of(Size.LARGE));
          """);
      assertThat(session.print("sizes.map(_ -> Runtime.version().feature()).collect().getFirst()"))
          .isEqualTo("17");
      assertThat(session.print("sizes.map(size -> name(size)).first()")).isEqualTo("large");
      assertThat(session.fail("sizes.map(size -> List.of(size).getFirst()).first()"))
          .contains("getFirst", "older Java");
    }
  }
}
