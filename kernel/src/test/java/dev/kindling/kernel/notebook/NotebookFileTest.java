package dev.kindling.kernel.notebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.replay.Replay;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.RepartitionPicture;
import dev.kindling.visualizers.picture.TablePicture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotebookFileTest {
  @TempDir Path folder;

  private Notebook read(String name, String content) throws IOException, NotebookException {
    return NotebookFile.read(Files.writeString(folder.resolve(name), content));
  }

  @ParameterizedTest
  @CsvSource({"a.jsh", "a.ipynb"})
  void engineIsRememberedAndForgotten(String name) throws Exception {
    Path file = folder.resolve(name);
    EngineChoice spark = EngineChoice.parse("spark spark://a:7077");
    NotebookFile.write(Notebook.of(List.of(Cell.of(Cell.Kind.CODE, "1"))).withEngine(spark), file);

    Notebook read = NotebookFile.read(file);
    assertThat(read.engine()).isEqualTo(spark);
    assertThat(read.cells()).extracting(Cell::source).containsExactly("1");

    NotebookFile.write(read.withEngine(EngineChoice.EMBEDDED), file);
    assertThat(Files.readString(file)).doesNotContain("spark");
  }

  @Test
  void sourceFileIsSavedAsItIsAndTakesNoOtherCells() throws Exception {
    String source = "// %% no marker\nvoid main() {}\n";
    Notebook program = read("Job.java", source);
    Path file = folder.resolve("Job.java");
    NotebookFile.write(program, file);

    Notebook longer =
        program.withCells(List.of(program.cells().getFirst(), Cell.of(Cell.Kind.CODE, "1")));
    assertThatThrownBy(() -> NotebookFile.write(longer, file)).hasMessageContaining(".ipynb");
    assertThat(Files.readString(file)).isEqualTo(source);
  }

  @Test
  void scriptIsCutAtMarkersHoweverItWasSaved() throws Exception {
    Notebook notebook =
        read(
            "A.JSH",
            "\uFEFFint a;\r\n\r\n"
                + "// %% Intro [markdown]\r\n"
                + "// # Title\r\n"
                + "//\r\n"
                + "// Text\r\n\r\n"
                + "//%% sum\r\n\r\n"
                + "  a + 1\r\n");
    assertThat(notebook.cells())
        .extracting(cell -> cell.kind() + "|" + cell.title() + "|" + cell.source())
        .containsExactly("CODE||int a;", "MARKDOWN|Intro|# Title\n\nText", "CODE|sum|  a + 1");
  }

  @Test
  void whatKindlingDoesNotKnowSurvivesASave() throws Exception {
    String original =
        """
        {"cells": [
          {"cell_type": "markdown", "id": "m", "metadata": {"tags": ["x"]}, "source": ["a\\n", "b"], "attachments": {"p.png": {"image/png": "AA=="}}},
          {"cell_type": "code", "id": "c", "metadata": {}, "source": ["1"], "execution_count": 4, "outputs": [
            {"output_type": "display_data", "metadata": {}, "data": {"text/html": "<b>"}},
            {"output_type": "display_data", "metadata": {}, "data": {"application/vnd.kindling.picture+json": {"version": 99}}},
            {"output_type": "display_data", "metadata": {}, "data": {"application/vnd.kindling.picture+json": {"version": 1, "picture": {"kind": "jobs"}}}},
            {"output_type": "stream", "name": "stderr", "text": ["oh\\n"]},
            {"output_type": "execute_result", "execution_count": 4, "metadata": {}, "data": {"text/plain": ["1"]}},
            {"output_type": "error", "ename": "E", "evalue": "v", "traceback": ["E: v"]}]}],
         "metadata": {"kernelspec": {"name": "java"}, "language_info": {"name": "java"}, "own": 1.5},
         "nbformat": 4, "nbformat_minor": 5}
        """;
    Path saved = folder.resolve("saved.ipynb");
    NotebookFile.write(read("other.ipynb", original), saved);
    assertThat(Json.MAPPER.readTree(saved)).isEqualTo(Json.MAPPER.readTree(original));
  }

  @Test
  void picturesOfFormatVersionOneOpen() throws NotebookException {
    List<Picture> pictures = picturesStoredIn("pictures-v1.ipynb");
    assertThat(pictures)
        .hasExactlyElementsOfTypes(
            LineagePicture.class,
            JobsPicture.class,
            PartitionsPicture.class,
            RepartitionPicture.class);
    assertThat(
            new Profile(((JobsPicture) pictures.get(1)).jobs()).totals().shuffleWrite().records())
        .isEqualTo(3);
    var replay = new Replay(((JobsPicture) pictures.get(1)).jobs().getFirst());
    assertThat(replay.frame(replay.size() - 2, 0).job().stages())
        .hasSize(2)
        .allMatch(stage -> stage.status() == Status.SUCCEEDED);
  }

  @Test
  void aTrailStoredInFormatVersionThreeOpens() throws NotebookException {
    Notebook notebook = NotebookFile.read(Path.of("src/test/formats/recovery-v3.ipynb"));
    var shown = (Output.Display) notebook.cells().getLast().outputs().getLast();

    assertThat(shown.picture().text()).startsWith("(a,2) comes from 2 input records");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aStoredRecoveryReplays(int version) throws NotebookException {
    Output last =
        NotebookFile.read(Path.of("src/test/formats/recovery-v" + version + ".ipynb"))
            .cells()
            .getFirst()
            .outputs()
            .getLast();
    Job job = ((JobsPicture) ((Output.Display) last).picture()).jobs().getFirst();

    assertThat(job.stages().getFirst().matrix()).isNotNull();
    assertThat(job.stages().getFirst().lostAt()).hasSize(1);
    assertThat(new Replay(job).frame(0, 0).cluster().living()).hasSize(2);
    assertThat(Replay.clusterAfter(job).living()).hasSize(1);
  }

  @Test
  void missingAndRepeatedIdsAreReplaced() throws Exception {
    String cell = "{\"cell_type\": \"code\", \"source\": \"\"%s}";
    String cells =
        String.join(
            ",",
            cell.formatted(""),
            cell.formatted(", \"id\": \"a\""),
            cell.formatted(", \"id\": \"a\""));
    assertThat(read("old.ipynb", "{\"cells\": [" + cells + "]}").cells())
        .extracting(Cell::id)
        .contains("a")
        .doesNotHaveDuplicates()
        .doesNotContain("");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.ipynb | hello                                            | not valid JSON at line 1
          a.ipynb | {"cells": [                                      | not valid JSON
          a.ipynb | ''                                               | it is empty
          a.ipynb | [1]                                              | no list of "cells"
          a.ipynb | {"nbformat": 3, "worksheets": []}                | nbformat 3
          a.ipynb | {"cells": [{"cell_type": "code"}]}               | cell 1 has no "source"
          a.ipynb | {"cells": [{"cell_type": "video", "source": ""}]}| unknown type "video"
          a.txt   | 1 + 1                                            | ends in .ipynb or .jsh
          """)
  void badFileIsRefusedWithItsNameAndTheCause(String name, String content, String cause) {
    assertThatThrownBy(() -> read(name, content))
        .isInstanceOf(NotebookException.class)
        .hasMessageContaining(name)
        .hasMessageContaining(cause);
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> read("deep.ipynb", "[".repeat(100_000)))
        .hasMessageContaining("nesting depth");
  }

  @Test
  void missingFileIsNamed() {
    assertThatThrownBy(() -> NotebookFile.read(folder.resolve("gone.jsh")))
        .hasMessageContaining("gone.jsh: there is no such file");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void saveKeepsLinksAndPermissionsAndLeavesNoDraft() throws Exception {
    Path real = Files.writeString(folder.resolve("real.jsh"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.jsh"), real);

    NotebookFile.write(Notebook.of(List.of(Cell.of(Cell.Kind.CODE, "new"))), link);

    assertThat(real).hasContent("// %%\nnew");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("real.jsh", "link.jsh");
  }

  @Property(seed = "7", tries = 200)
  void cellsReturnAsTheyWereSaved(@ForAll("cells") List<Cell> cells, @ForAll boolean script)
      throws Exception {
    Path file = Files.createTempFile("notebook", script ? ".jsh" : ".ipynb");
    try {
      NotebookFile.write(Notebook.of(cells), file);
      assertThat(NotebookFile.read(file).cells())
          .map(cell -> cell.kind() + cell.source())
          .isEqualTo(cells.stream().map(cell -> cell.kind() + cell.source()).toList());
    } finally {
      Files.delete(file);
    }
  }

  @Provide
  Arbitrary<List<Cell>> cells() {
    Arbitrary<String> sources =
        Arbitraries.of("// %%", "//", "%%", "\\", " ", "\n", "\"", "x", "é😀", "[markdown]", "$1")
            .list()
            .ofMaxSize(8)
            .map(parts -> String.join("", parts).strip());
    return Arbitraries.of(Cell.Kind.class)
        .flatMap(kind -> sources.map(source -> Cell.of(kind, source)))
        .list()
        .ofMaxSize(4);
  }

  @Test
  void aTableAndPlansStoredInFormatVersionFourOpen() throws NotebookException {
    List<Picture> pictures = picturesStoredIn("query-v4.ipynb");

    assertThat(((TablePicture) pictures.get(0)).rows()).containsExactly(Arrays.asList("2", null));
    assertThat(((JobsPicture) pictures.get(1)).queries().getFirst().plans().logical().steps())
        .isNotEmpty();
    assertThat(pictures.get(2).text()).startsWith("id: bigint not null\nRange");
  }

  @Test
  void theProfilersPicturesStoredInFormatVersionFiveOpen() throws NotebookException {
    assertThat(picturesStoredIn("profiler-v5.ipynb"))
        .map(Picture::text)
        .satisfiesExactly(
            jobs -> assertThat(jobs).contains("The key \"hot\" has 8,000"),
            comparison -> assertThat(comparison).contains("give the same value, 10000"),
            hotSpots -> assertThat(hotSpots).startsWith("Hottest: cell 3, line 1"),
            whatIf -> assertThat(whatIf).startsWith("On 2 executors × 2 cores"),
            projection -> assertThat(projection).contains("52 → 520 records"));
  }

  private static List<Picture> picturesStoredIn(String name) throws NotebookException {
    return NotebookFile.read(Path.of("src/test/formats", name)).cells().stream()
        .flatMap(cell -> cell.outputs().stream())
        .filter(Output.Display.class::isInstance)
        .map(output -> ((Output.Display) output).picture())
        .toList();
  }

  @Test
  void anOlderNotebookSavesToTheSameBytesEachTimeAndKeepsItsOutputsWhole() throws Exception {
    String output =
        """
        {"output_type": "execute_result", "execution_count": 9, "metadata": {}, "own": [1], "data": {"text/plain": "2"}}\
        """;
    String original =
        """
        {"nbformat": 4, "nbformat_minor": 2, "metadata": {"z": 1, "a": 2}, "cells": [
          {"cell_type": "code", "metadata": {}, "source": "1 + 1", "execution_count": 1, "outputs": [%s]}]}
        """
            .formatted(output);
    Path first = folder.resolve("first.ipynb");
    Path second = folder.resolve("second.ipynb");
    NotebookFile.write(read("old.ipynb", original), first);
    NotebookFile.write(read("old.ipynb", original), second);
    assertThat(second).hasSameBinaryContentAs(first);

    NotebookFile.write(NotebookFile.read(first), second);
    assertThat(second).hasSameBinaryContentAs(first);
    assertThat(Json.MAPPER.readTree(second).at("/cells/0/outputs/0"))
        .isEqualTo(Json.MAPPER.readTree(output));
  }

  @Test
  void attachmentsOutlastAMergeAndATurnAsCode() {
    Cell text = Cell.of(Cell.Kind.MARKDOWN, "![](attachment:p.png)");
    text.extras().putObject("attachments").putObject("p.png").put("image/png", "AA==");

    Cell code = Cell.of(Cell.Kind.CODE, "1").joinedWith(text);
    assertThat(code.extras().has("attachments")).as("nbformat forbids them here").isFalse();
    assertThat(code.withKind(Cell.Kind.MARKDOWN).extras().get("attachments"))
        .isEqualTo(text.extras().get("attachments"));

    Cell other = Cell.of(Cell.Kind.MARKDOWN, text.source());
    other.extras().putObject("attachments").putObject("p.png").put("image/png", "BB==");
    Cell both = text.joinedWith(other);
    assertThat(both.source()).isEqualTo("![](attachment:p.png)\n\n![](attachment:_p.png)");
    assertThat(both.extras().path("attachments").findValuesAsString("image/png"))
        .containsExactly("AA==", "BB==");
  }
}
