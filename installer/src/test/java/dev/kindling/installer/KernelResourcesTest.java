package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.launch.KernelCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a kernel does at the limits of its heap, and with its temporary files. */
class KernelResourcesTest {
  private static final String SPILL =
      """
      var kept = sc.parallelize(List.of(1, 2), 2).persist(StorageLevel.DISK_ONLY());
      kept.count();
      System.out.print(ProcessHandle.current().pid());
      """;

  @TempDir Path folder;
  @TempDir Path scratch;

  @Test
  void collectOfMoreThanTheHeapFailsClearlyAndTheKernelLives() {
    try (Session session = start()) {
      session.succeed("int answer = 42;");
      assertThat(
              session.fail(
                  """
                  sc.parallelize(List.of(1, 2, 3, 4), 4)
                      .flatMap(n -> IntStream.range(0, 50_000_000).mapToObj(i -> "row " + i).iterator())
                      .collect();
                  """))
          .contains("more memory than the driver has");
      assertThat(session.print("System.out.print(sc.parallelize(List.of(answer)).first());"))
          .isEqualTo("42");
    }
  }

  @Test
  void shuffleOfAMillionTinyBucketsFitsASmallHeap() {
    try (Session session = start()) {
      assertThat(
              session.print(
                  """
                  var rows = sc.parallelize(Collections.nCopies(1000, 0), 1000).flatMap(n -> IntStream.range(0, 1000).iterator());
                  System.out.print(rows.repartition(1000).count());
                  """))
          .isEqualTo("1000000");
    }
  }

  @Test
  void filesOfAKilledKernelGoAtTheNextStartAndThoseOfALivingOneAtItsExit() throws IOException {
    try (Session living = start()) {
      long livingPid = Long.parseLong(living.print(SPILL));
      List<Path> own = folders();
      try (Session killed = start()) {
        ProcessHandle victim = ProcessHandle.of(Long.parseLong(killed.print(SPILL))).orElseThrow();
        assertThat(folders()).hasSize(2);
        victim.destroyForcibly();
        victim.onExit().join();
      }
      try (Session next = start()) {
        next.succeed("sc.parallelize(List.of(1)).count();");
      }
      assertThat(folders()).isEqualTo(own);
      assertThat(living.print("System.out.print(kept.collect());")).isEqualTo("[1, 2]");
      ProcessHandle process = ProcessHandle.of(livingPid).orElseThrow();
      living.run("System.exit(0);");
      process.onExit().join();
    }
    assertThat(scratch).isEmptyDirectory();
  }

  private Session start() {
    var session =
        new Session(
            KernelCommand.installed().with("KINDLING_KERNEL_OPTS", "-Xmx256m"), "embedded", folder);
    session.succeed("%conf spark.local.dir=" + scratch);
    return session;
  }

  private List<Path> folders() throws IOException {
    try (Stream<Path> entries = Files.list(scratch)) {
      return entries.toList();
    }
  }
}
