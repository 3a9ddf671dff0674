package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.TablePicture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the tests in src/test/python, which use Jupyter's own libraries and a real terminal device.
 * .ci/run names the Python, and the tests fail if it lacks those libraries.
 */
@EnabledIfEnvironmentVariable(named = JupyterAndTerminalIT.PYTHON, matches = ".+")
class JupyterAndTerminalIT {
  static final String PYTHON = "KINDLING_TEST_PYTHON";

  private static final String EVERY_KIND_OF_OUTPUT =
      """
      // %% [markdown]
      // # Every kind of output
      // %%
      System.out.println("out");
      System.err.println("err");
      sc.parallelize(List.of(1, 2)).count()
      // %%
      partitions(sc.parallelize(List.of(1, 2)))
      // %%
      %%sql
      SELECT 1 AS one, NULL AS nothing
      // %%
      %help
      // %%
      1 / 0
      """;

  @TempDir Path folder;

  @BeforeEach
  void installTheKernel() {
    Command.run("install-kernel", "--prefix", folder).printed();
  }

  @Test
  void jupyterRunsTheKernelAndAcceptsOurNotebooks() throws Exception {
    Path script = Files.writeString(folder.resolve("outputs.jsh"), EVERY_KIND_OF_OUTPUT);
    Path saved = folder.resolve("saved.ipynb");
    Path runByJupyter = folder.resolve("run-by-jupyter.ipynb");
    Command.run("run", script, "--keep-going", "--output", saved);

    runPython(
        "test_jupyter",
        Map.of(
            "KINDLING_SAMPLES", Path.of("../sample-notebooks/notebooks").toRealPath(),
            "KINDLING_SAVED_RUN", saved,
            "KINDLING_RUN_BY_JUPYTER", runByJupyter));

    assertThat(
            NotebookFile.read(runByJupyter).cells().stream().flatMap(it -> it.outputs().stream()))
        .anyMatch(output -> output instanceof Output.Display(TablePicture _, var _));
  }

  @Test
  void replWorksAtATerminal() throws Exception {
    runPython("test_repl", Map.of("XDG_DATA_HOME", folder.resolve("data")));
  }

  private void runPython(String module, Map<String, Path> variables)
      throws IOException, InterruptedException {
    Path log = folder.resolve("python.log");
    var builder =
        new ProcessBuilder(System.getenv(PYTHON), "-B", "-m", "unittest", "-v", module)
            .directory(Path.of("src/test/python").toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JUPYTER_PATH", folder.resolve("share/jupyter").toString());
    variables.forEach((name, path) -> builder.environment().put(name, path.toString()));
    Process python = builder.start();
    try {
      boolean passed = python.waitFor(Duration.ofSeconds(160)) && python.exitValue() == 0;
      assertThat(passed).as(Files.readString(log)).isTrue();
    } finally {
      python.descendants().forEach(ProcessHandle::destroy);
      python.destroy();
    }
  }
}
