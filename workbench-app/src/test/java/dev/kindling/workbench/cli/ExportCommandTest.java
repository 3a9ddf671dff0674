package dev.kindling.workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.workbench.Kindling;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  @TempDir Path folder;
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

  private int export(String code) throws IOException {
    Path script = Files.writeString(folder.resolve("count.jsh"), code);
    var terminal =
        new Terminal(
            new PrintStream(OutputStream.nullOutputStream()), new PrintStream(errors, true, UTF_8));
    return Kindling.execute(
        terminal, "export", script.toString(), "--job", folder.resolve("new/job").toString());
  }

  @Test
  void writesTheProjectOnceAndSaysWhatItLeftOut() throws IOException {
    assertThat(export("partitions(sc.emptyRDD());")).isEqualTo(ExitCode.OK);
    assertThat(errors.toString(UTF_8)).contains("Left out partitions(");
    assertThat(export("1 + 1")).isEqualTo(ExitCode.WRONG_CALL);
    assertThat(errors.toString(UTF_8)).contains("pom.xml exists already");
    assertThat(folder.resolve("new/job/src/main/java/job/Count.java"))
        .content()
        .contains("Left out");
  }

  @Test
  void refusalWritesNothing() throws IOException {
    assertThat(export("int n = 0;\nsc.emptyRDD().foreach(x -> n++);"))
        .isEqualTo(ExitCode.CELL_FAILED);
    assertThat(errors.toString(UTF_8)).contains("cell 1, line 2");
    assertThat(folder.resolve("new")).doesNotExist();
  }

  @Test
  void writesTheDocumentThatItsNameAsksFor() throws IOException {
    Path script = Files.writeString(folder.resolve("sum.jsh"), "1 + 1");

    assertThat(Finished.kindling("export", script, folder.resolve("sum.md")).err())
        .contains("no outputs");
    assertThat(folder.resolve("sum.md")).hasContent("```java\n1 + 1\n```");
    assertThat(Finished.kindling("export", script).err()).contains("Name one thing");
    assertThat(Finished.kindling("export", script, script).exitCode())
        .isEqualTo(ExitCode.WRONG_CALL);
    assertThat(script).hasContent("1 + 1");
  }
}
