package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.client.CellListener;
import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.profile.event.ExecutorInfo;
import dev.kindling.profile.model.ExecutorLoad;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest {
  private static TestKernel kernel;

  @BeforeAll
  static void start(@TempDir Path folder) {
    kernel = new TestKernel(folder);
  }

  @AfterAll
  static void close() {
    kernel.close();
  }

  @BeforeEach
  void declareAVariable() {
    kernel.losses.clear();
    kernel.print("int kept = 42;");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ System.out.println(); while (true) {} }",
        "{ System.out.println(); while (true) { try { Thread.sleep(50); } catch (Throwable ignored)"
            + " {} } }",
        "while (true) System.out.println(\"more\");",
        "long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
            + "{ System.out.println(); fib(99); }",
        "{ System.out.println(); Stream.iterate(0, n -> n + 1).forEach(n -> {}); }",
        "{ System.out.println(); Thread.sleep(1_000_000); }",
        "IntStream.range(0, 9).parallel().forEach(n -> { while (true) System.out.println(); });",
        "sc.parallelize(List.of(1, 2, 3, 4, 5), 5).foreach(n -> { System.out.println(); while"
            + " (true) {} });",
      })
  void stopEndsTheCellAndKeepsTheVariables(String endless) {
    CompletableFuture<CellRun> run = kernel.startAndAwaitOutput(endless);
    CompletableFuture<CellRun> queued =
        kernel.session.execute("queued", "kept = 0;", new CellListener() {});
    kernel.session.stop();

    assertThat(run.join().failure().orElseThrow().name()).isEqualTo("Stopped");
    assertThat(queued.join().state()).isEqualTo(CellRun.State.SKIPPED);
    assertThat(kernel.losses).isEmpty();
    assertThat(kernel.print("sc.parallelize(List.of(1, 2, 3, 4)).map(n -> n + kept).collect()"))
        .isEqualTo("[43, 44, 45, 46]\n");
  }

  @Test
  void cellThatCannotBeStoppedCostsTheKernel() {
    CompletableFuture<CellRun> run =
        kernel.startAndAwaitOutput(
            "{ System.out.println(); new"
                + " java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }");
    kernel.session.stop();
    assertThat(run.join().failure().orElseThrow().message()).contains("did not stop");
    assertThat(kernel.print("1 + 1")).isEqualTo("2\n");
  }

  @Test
  void deadKernelIsReportedAndReplaced() {
    CellRun run = kernel.run("System.out.println(\"last words\"); System.exit(3);");
    assertThat(TestKernel.textOf(run)).isEqualTo("last words\n");
    assertThat(run.failure().orElseThrow().message()).contains("code 3");
    CellRun next = kernel.run("sc.parallelize(List.of(1)).count()");
    assertThat(TestKernel.textOf(next)).isEqualTo("1\n");
    assertThat(next.executionCount()).isEqualTo(run.executionCount() + 1);
    assertThat(kernel.losses).hasSize(1);
  }

  @Test
  void restartForgetsVariablesAndNumbers() {
    kernel.session.restart();
    CellRun run = kernel.run("kept");
    assertThat(run.executionCount()).isEqualTo(1);
    assertThat(run.failure().orElseThrow().message()).contains("cannot find symbol");
    assertThat(kernel.losses).isEmpty();
  }

  @Test
  void kernelThatCannotStartFailsItsCell(@TempDir Path folder) {
    try (var broken =
        new KernelSession(
            new KernelCommand("nowhere", List.of(), "", Map.of()),
            folder,
            List.of(),
            new SessionListener() {})) {
      CellRun run = broken.execute("c", "1", new CellListener() {}).join();
      assertThat(run.failure().orElseThrow().message()).contains("KernelMain");
    }
  }

  @Test
  void fullHeapIsExplainedAndCostsAtMostTheKernel(@TempDir Path folder) {
    var command = KernelCommand.installed().with("KINDLING_KERNEL_OPTS", "-Xmx96m");
    try (var small = new KernelSession(command, folder, List.of(), new SessionListener() {})) {
      String hog =
          "{ var all = new ArrayList<long[]>(); while (true) all.add(new long[100_000]); }";
      assertThat(
              small
                  .execute("hog", hog, new CellListener() {})
                  .join()
                  .failure()
                  .orElseThrow()
                  .report()
                  .toString())
          .containsAnyOf("heap", "out of memory");
      assertThat(TestKernel.textOf(small.execute("next", "1 + 1", new CellListener() {}).join()))
          .isEqualTo("2\n");
    }
  }

  @Test
  void outputOfAChildProcessDoesNotDisturbMessages() {
    kernel.print("System.out.close();");
    String code =
        "new FileOutputStream(FileDescriptor.out).write(\"{no line end\".getBytes());"
            + " System.out.print(\"é\"); kept";
    assertThat(kernel.print(code)).isEqualTo("{no line endé42\n");
  }

  @Test
  void endlessOutputIsCut() {
    CellRun run =
        kernel.run("for (int i = 0; i < 300_000; i++) System.out.println(\"0123456789\");\nkept");
    assertThat(TestKernel.textOf(run)).hasSize(1_000_003).endsWith("42\n");
    assertThat(run.outputs().get(1)).asString().contains("cut here");
  }

  @Test
  void clusterMagicReshapesAndKeepsRdds() {
    kernel.print("var cached = sc.parallelize(List.of(1, 2, 3)).cache(); cached.count();");
    assertThat(kernel.print("%cluster executors=3 cores=1 memory=64m\ncached.count()"))
        .isEqualTo("Cluster: 3 executors × 1 core, 64 MiB each\n3\n");
    assertThat(kernel.load)
        .extracting(ExecutorLoad::executor)
        .extracting(ExecutorInfo::memoryBytes)
        .containsExactly(64L << 20, 64L << 20, 64L << 20);
  }
}
