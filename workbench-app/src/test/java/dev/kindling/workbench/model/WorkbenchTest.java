package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.Output;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The models against a real kernel, with no window. */
class WorkbenchTest {
  private static final String PAIRS =
      """
      var pairs = sc.parallelize(List.of(1, 2, 3), 2).mapToPair(i -> new Tuple2<>(i, i));
      var groups = pairs.groupByKey();\
      """;

  @TempDir Path folder;
  private final List<CellModel> revealed = new ArrayList<>();
  private Bench bench;
  private Turns turns;
  private ScriptedDialogs dialogs;
  private Workbench workbench;

  private void open(String... sources) throws NotebookException {
    open(Bench.write(folder.resolve("notebook.ipynb"), sources));
  }

  private void open(Path file) throws NotebookException {
    bench = new Bench(file, folder);
    turns = bench.turns;
    dialogs = bench.dialogs;
    workbench = bench.workbench;
  }

  @AfterEach
  void close() {
    bench.close();
  }

  private NotebookModel notebook() {
    return workbench.notebook();
  }

  private CellModel cell(int index) {
    return notebook().cells().all().get(index);
  }

  private void runAll() throws InterruptedException {
    notebook().run(notebook().cells().all(), revealed::add);
    turns.runUntil(
        () ->
            notebook().cells().all().stream()
                .allMatch(cell -> cell.activity().getValue() == CellModel.Activity.IDLE));
  }

  private void saveAndReopen() throws InterruptedException {
    NotebookModel before = notebook();
    dialogs.willAnswer(Dialogs.Unsaved.SAVE);
    workbench.notebooks().close(before);
    turns.runUntil(() -> !before.equals(notebook()));
    workbench.open(before.document().file().getValue());
    turns.runUntil(() -> notebook().document().name().equals(before.document().name()));
  }

  private List<List<String>> changedInputs() {
    return notebook().cells().all().stream()
        .map(cell -> cell.standing().getValue().changedInputs())
        .toList();
  }

  @Test
  void cellsGoStaleThroughOneAnotherButNotThroughALaterUseOfAName() throws Exception {
    open("int a = 1;", "int b = a + 1;", "b * 2", "int a = 7;", "a");
    runAll();
    assertThat(notebook().outOfDate()).isEmpty();

    cell(0).edit("int a = 2;");
    assertThat(notebook().outOfDate()).containsExactly(cell(0));
    bench.run(List.of(cell(0)));
    assertThat(changedInputs())
        .containsExactly(List.of(), List.of("a"), List.of("b"), List.of(), List.of());

    bench.run(notebook().outOfDate());
    assertThat(notebook().outOfDate()).isEmpty();
    assertThat(cell(2).cell().outputs()).containsExactly(new Output.Result("6"));

    bench.run(List.of(cell(0)));
    notebook().restart();
    assertThat(notebook().outOfDate()).isEmpty();
  }

  @Test
  void aShuffleMarksItsLineInAnEarlierCellUntilThatIsEdited() throws Exception {
    open(PAIRS, "groups.count()");
    runAll();
    assertThat(cell(0).marks().getValue().shuffled()).isEqualTo(Map.of(2, 3L));

    saveAndReopen();
    assertThat(cell(0).marks().getValue().shuffled()).isEqualTo(Map.of(2, 3L));

    cell(0).edit("\n" + PAIRS);
    assertThat(cell(0).marks().getValue()).isEqualTo(LineMarks.NONE);
    saveAndReopen();
    assertThat(cell(0).marks().getValue()).isEqualTo(LineMarks.NONE);
  }

  @Test
  void aFailureMarksItsPlaceAndSkipsTheCellsBehindIt() throws Exception {
    open("int one = 1;\nint two = \"2\";", "3");
    runAll();

    assertThat(cell(0).marks().getValue().errors())
        .extracting(mark -> mark.site().line() + ":" + mark.column())
        .containsExactly("2:10");
    assertThat(List.of(cell(0).prompt(), cell(1).prompt())).containsExactly("[1]", "[ ]");
    assertThat(revealed).containsExactly(cell(0));
  }

  @Test
  void aFailureDoesNotScrollAwayFromSomebodyWhoIsTyping() throws Exception {
    open("1 / 0", "");
    notebook().run(notebook().cells().all(), revealed::add);
    cell(1).edit("typed meanwhile");
    turns.runUntil(() -> cell(0).prompt().equals("[1]"));

    assertThat(cell(0).cell().outputs()).hasExactlyElementsOfTypes(Output.Failure.class);
    assertThat(revealed).isEmpty();
  }

  @Test
  void aDeadKernelIsReportedAndItsSlidersAreDisabled() throws Exception {
    open(
        "repartitionVsCoalesce(sc.parallelize(List.of(1, 2), 2), 1)",
        "Runtime.getRuntime().halt(3);");
    runAll();
    turns.runUntil(() -> !notebook().notice().get().isEmpty());

    assertThat(notebook().notice().get()).contains("A new kernel has taken over");
    assertThat(cell(0).cell().outputs())
        .singleElement()
        .matches(output -> output instanceof Output.Display shown && shown.sliderId() == null);
  }

  @Test
  void eachTabHasItsOwnKernelAndAFileOneTab() throws Exception {
    open("int mine = 1;");
    runAll();
    NotebookModel first = notebook();
    Path other = Files.writeString(folder.resolve("other.jsh"), "mine");

    workbench.open(Files.writeString(folder.resolve("broken.ipynb"), "not JSON"));
    turns.runUntil(() -> !workbench.notice().get().isEmpty());
    assertThat(workbench.notice().get()).contains("broken.ipynb");

    workbench.open(other);
    turns.runUntil(() -> !first.equals(notebook()));
    runAll();
    assertThat(cell(0).cell().outputs()).hasExactlyElementsOfTypes(Output.Failure.class);

    workbench.open(folder.resolve("./notebook.ipynb"));
    turns.runUntil(() -> first.equals(notebook()));
    assertThat(workbench.notebooks().all()).hasSize(2);
  }

  @Test
  void afterSaveAsTheKernelMovesAtItsRestart() throws Exception {
    open("Path.of(\"\").toRealPath().getFileName()");
    dialogs.willAnswer(Files.createDirectory(folder.resolve("elsewhere")).resolve("b.ipynb"));
    turns.runUntil(notebook().document().saveAs()::isDone);
    assertThat(notebook().notice().get()).contains("until the kernel is restarted");

    notebook().restart();
    notebook().kernel().reshape(3, 1, 64);
    runAll();
    assertThat(cell(0).cell().outputs()).containsExactly(new Output.Result("elsewhere"));
    assertThat(notebook().kernel().description().getValue())
        .isEqualTo("Embedded · 3 executors × 1 core");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aChosenFileIsReadWhateverItsName() throws Exception {
    open("");
    List<String> names =
        List.of(
            "a,b",
            "a*",
            "ab",
            "[^a]?",
            "{x,y}",
            "x",
            "q\"\\u0041",
            "b\\*",
            "hdfs:/x",
            "d,}/é }",
            "n\nl");
    var code = new StringJoiner(",\n", "List.of(", ")");
    for (String name : names) {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      Files.writeString(file, Integer.toString(names.indexOf(name)));
      code.add("sc.textFile(" + notebook().literalFor(file) + ").collect()");
    }
    cell(0).edit(code.toString());
    runAll();

    assertThat(cell(0).cell().outputs().getFirst())
        .isEqualTo(
            new Output.Result(
                IntStream.range(0, names.size()).mapToObj(List::of).toList().toString()));
  }

  @Test
  void aProgramRunsWithItsArgumentsAndItsShuffleMarksItsLine() throws Exception {
    String source =
        """
        import org.apache.spark.api.java.JavaSparkContext;
        void main(String[] words) {
          try (var sc = new JavaSparkContext("local[2]", "words")) {
            IO.println(sc.parallelize(List.of(words)).repartition(1).collect());
          }
        }
        """;
    open(Files.writeString(folder.resolve("Words.java"), source));
    notebook().kernel().arguments().set("'a b' c");
    runAll();

    assertThat(cell(0).cell().outputs()).contains(new Output.Printed(false, "[a b, c]\n"));
    assertThat(cell(0).marks().getValue().shuffled()).isEqualTo(Map.of(4, 2L));
  }

  @Test
  void anEngineThatCannotBeHadIsExplainedAndNotRemembered() throws Exception {
    open("1");
    notebook().kernel().useEngine("spark nowhere");
    turns.runUntil(() -> !notebook().notice().get().isEmpty());

    assertThat(notebook().notice().get()).contains("\"nowhere\" is not a master");
    assertThat(notebook().document().state().getValue()).isEqualTo(Document.State.SAVED);
  }

  private <T extends ImportModel.Preview> T await(ImportModel model, Class<T> kind)
      throws InterruptedException {
    turns.runUntil(() -> !(model.preview().getValue() instanceof ImportModel.Waiting));
    assertThat(model.preview().getValue()).isInstanceOf(kind);
    return kind.cast(model.preview().getValue());
  }

  @Test
  void anImportSettlesItsQuestionAndBecomesACellThatRuns() throws Exception {
    open("");
    Path file = Files.writeString(folder.resolve("my \"days\".csv"), "id;day\n1;03/04/2025\n");
    var model = new ImportModel(notebook(), file);
    ImportModel.Problem problem = await(model, ImportModel.Problem.class);
    assertThat(problem.message()).contains("\"day\"").doesNotContain("load(");
    assertThat(problem.offers())
        .extracting(ImportModel.Offer::meaning)
        .startsWith("day first", "month first");

    model.accept(problem.offers().getFirst());
    ImportModel.Table table = await(model, ImportModel.Table.class);
    assertThat(table.rows().rows()).containsExactly(List.of("1", "2025-04-03"));
    assertThat(notebook().document().isDirty()).isFalse();

    model.insert();
    runAll();
    assertThat(notebook().cells().all()).hasSize(1);
    assertThat(cell(0).cell().source())
        .isEqualTo(
            "var myDays = load(\"my \\\"days\\\".csv\", \"dateFormat\", \"d/M/yyyy\");\n"
                + "display(myDays);");
    assertThat(cell(0).cell().executionCount()).isEqualTo(1);
    saveAndReopen();
    assertThat(cell(0).cell().outputs()).contains(new Output.Display(table.note(), null));
  }

  @Test
  void aCancelledImportLeavesTheRunningCellAlone() throws Exception {
    open("while (!Files.exists(Path.of(\"go\"))) { Thread.sleep(5); }");
    notebook().run(cell(0));
    turns.runUntil(() -> cell(0).activity().getValue() == CellModel.Activity.RUNNING);
    new ImportModel(notebook(), Files.writeString(folder.resolve("a.csv"), "a,b\n1,2\n")).cancel();
    Files.createFile(folder.resolve("go"));
    turns.runUntil(() -> cell(0).activity().getValue() == CellModel.Activity.IDLE);
    assertThat(cell(0).cell().outputs()).isEmpty();
    assertThat(notebook().cells().all()).hasSize(1);
  }
}
