package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.workbench.files.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTest {
  @TempDir Path folder;
  private final Turns turns = new Turns();
  private final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final List<String> notices = new ArrayList<>();
  private Path file;
  private Document document;
  private String source = "1";

  @BeforeEach
  void open() throws IOException {
    file = Files.writeString(folder.resolve("a.jsh"), source);
    document =
        new Document(
            new Services(KernelCommand.installed(), turns, turns, dialogs, notices::add),
            file,
            Stamp.of(file),
            () -> Notebook.of(List.of(Cell.of(Cell.Kind.CODE, source))));
  }

  private void type(String text) {
    source = text;
    document.changed();
  }

  private boolean finish(CompletableFuture<Boolean> save) throws InterruptedException {
    turns.runUntil(save::isDone);
    return save.join();
  }

  @Test
  void anEditDuringASaveStaysUnsaved() throws Exception {
    type("before");
    var save = document.save();
    type("during");

    assertThat(finish(save)).isTrue();
    assertThat(file).content().contains("before");
    assertThat(document.state().getValue()).isEqualTo(Document.State.CHANGED);
  }

  @Test
  void twoQuickSavesDoNotTakeEachOtherForAnotherProgram() throws Exception {
    type("first");
    var _ = document.save();
    type("the second");

    assertThat(finish(document.save())).isTrue();
    assertThat(file).content().contains("the second");
    assertThat(document.state().getValue()).isEqualTo(Document.State.SAVED);
  }

  @Test
  void anotherProgramsChangeIsOverwrittenOnlyWithConsent() throws Exception {
    type("mine");
    Files.writeString(file, "theirs");
    dialogs.willAnswer(false, true);

    assertThat(finish(document.save())).isFalse();
    assertThat(file).hasContent("theirs");
    assertThat(document.isDirty()).isTrue();

    assertThat(finish(document.save())).isTrue();
    assertThat(file).content().contains("mine");
  }

  @Test
  void aChangeIsSeenByContentAndNotByTime() throws Exception {
    FileTime before = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    document.lookAtFile();
    turns.runWaiting();
    assertThat(document.changedElsewhere().getValue()).isFalse();

    Files.setLastModifiedTime(Files.writeString(file, "2"), before);
    document.lookAtFile();
    turns.runWaiting();
    assertThat(document.changedElsewhere().getValue()).isTrue();
  }

  @Test
  void aNotebookWhoseFileIsDeletedIsUnsaved() throws Exception {
    Files.delete(file);
    document.lookAtFile();
    turns.runWaiting();
    assertThat(document.state().getValue()).isEqualTo(Document.State.CHANGED);
  }

  @Test
  void aFailedSaveSaysWhyAndKeepsTheChangesAndTheName() throws Exception {
    type("mine");
    dialogs.willAnswer(folder.resolve("missing/b.ipynb"));

    assertThat(finish(document.saveAs())).isFalse();
    assertThat(notices).singleElement().asString().contains("b.ipynb", "no such file or folder");
    assertThat(document.state().getValue()).isEqualTo(Document.State.CHANGED);
    assertThat(document.name()).isEqualTo("a.jsh");
  }

  @Test
  void anAddedExtensionDoesNotReplaceAFileUnasked() throws Exception {
    Path other = Files.writeString(folder.resolve("b.ipynb"), "precious");
    dialogs.willAnswer(folder.resolve("b"), false);

    assertThat(finish(document.saveAs())).isFalse();
    assertThat(other).hasContent("precious");
  }
}
