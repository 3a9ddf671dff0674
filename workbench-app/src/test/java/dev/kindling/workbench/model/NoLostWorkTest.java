package dev.kindling.workbench.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.visualizers.style.Theme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoLostWorkTest {
  @TempDir Path folder;
  @TempDir Path home;
  @TempDir Path homeAfterCrash;

  private List<Path> drafts(Path of) {
    try (Stream<Path> files = Files.walk(of)) {
      return files.filter(NotebookFile::holdsOutputs).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A crash leaves the folder as it is, with nobody holding its lock. */
  private void crashAfterTyping(Path file, String text) throws Exception {
    try (var bench = new Bench(file, home)) {
      bench.cell(0).edit(text);
      bench.turns.runUntil(() -> !drafts(home).isEmpty());
      try (Stream<Path> files = Files.walk(home)) {
        for (Path each : files.skip(1).toList()) {
          Files.copy(each, homeAfterCrash.resolve(home.relativize(each)));
        }
      }
      var offered = new CompletableFuture<Boolean>();
      bench.workbench.offerRecovery(() -> offered.complete(false));
      bench.turns.runUntil(offered::isDone);
      bench.dialogs.willAnswer(Dialogs.Unsaved.DISCARD);
      bench.workbench.notebooks().whenFreeToLeave(() -> {});
    }
    assertThat(home.resolve("recovery")).isEmptyDirectory();
  }

  @Test
  void aWindowThatIsClosedUnaskedLeavesItsLastKeystroke() throws Exception {
    try (var bench = new Bench(Bench.write(folder.resolve("a.ipynb"), "saved"), home)) {
      bench.cell(0).edit("typed");
    }
    assertThat(drafts(home))
        .singleElement()
        .satisfies(kept -> assertThat(kept).content().contains("typed"));
  }

  @Test
  void aDraftIsOfferedUntilItIsRecoveredAndKnowsThatItsFileHasChangedSince() throws Exception {
    Path file = Bench.write(folder.resolve("a.ipynb"), "saved");
    crashAfterTyping(file, "typed");
    Bench.write(file, "written by another program");

    try (var bench = new Bench(file, homeAfterCrash)) {
      for (var answer : List.of(Dialogs.Abandoned.LATER, Dialogs.Abandoned.RECOVER)) {
        bench.dialogs.willAnswer(answer);
        bench.workbench.offerRecovery(() -> {});
        bench.turns.runUntil(bench.dialogs::allAsked);
      }
      assertThat(bench.workbench.notebooks().all()).hasSize(1);
      assertThat(bench.cell(0).cell().source()).isEqualTo("typed");

      bench.dialogs.willAnswer(true);
      bench.turns.runUntil(bench.notebook().document().save()::isDone);
      bench.turns.runWaiting();
      assertThat(file).content().contains("typed").doesNotContain("kindling_draft");
      assertThat(drafts(homeAfterCrash)).isEmpty();
    }
  }

  @Test
  void quittingAsksAboutEachChangedTabAndCancelKeepsThemAll() throws Exception {
    Path first = Bench.write(folder.resolve("a.ipynb"), "1");
    try (var bench = new Bench(first, home)) {
      OpenNotebooks tabs = bench.workbench.notebooks();
      bench.cell(0).edit("changed");
      bench.workbench.createNotebook();
      bench.cell(0).edit("new");
      var left = new CompletableFuture<Boolean>();

      bench.dialogs.willAnswer(Dialogs.Unsaved.DISCARD, Dialogs.Unsaved.CANCEL);
      tabs.whenFreeToLeave(() -> left.complete(true));
      assertThat(left).isNotDone();
      assertThat(tabs.all()).hasSize(2).allMatch(tab -> tab.document().isDirty());

      bench.dialogs.willAnswer(Dialogs.Unsaved.SAVE, Dialogs.Unsaved.SAVE, folder.resolve("b"));
      tabs.whenFreeToLeave(() -> left.complete(true));
      bench.turns.runUntil(left::isDone);
      bench.turns.runWaiting();
      assertThat(first).content().contains("changed");
      assertThat(bench.workbench.preferences().recent())
          .containsExactly(folder.resolve("b.ipynb"), first);
    }
  }

  @Test
  void reloadingAsksFirstAndKeepsTheCellsThatAreTheSame() throws Exception {
    Path file = Bench.write(folder.resolve("a.jsh"), "same", "old");
    try (var bench = new Bench(file, home)) {
      CellModel same = bench.cell(0);
      bench.cell(1).edit("mine");
      Bench.write(file, "same", "theirs");

      bench.dialogs.willAnswer(false, true);
      bench.notebook().reload();
      bench.turns.runWaiting();
      assertThat(bench.cell(1).cell().source()).isEqualTo("mine");

      bench.notebook().reload();
      bench.turns.runWaiting();
      assertThat(bench.cell(0)).isSameAs(same);
      assertThat(bench.cell(1).cell().source()).isEqualTo("theirs");
      assertThat(bench.notebook().document().state().getValue()).isEqualTo(Document.State.SAVED);
    }
  }

  @Test
  void settingsOutlastTheWindowAndDamagedOnesAreAtTheirDefaults() throws Exception {
    Path file = Bench.write(folder.resolve("a.jsh"), "");
    Files.writeString(home.resolve("settings.properties"), "zoom=7\ntheme = DARK \nwindow=x");
    try (var bench = new Bench(file, home)) {
      bench.workbench.preferences().zoomBy(2);
      bench.workbench.preferences().of(Preferences.Switch.LINE_NUMBERS).set(true);
    }
    try (var bench = new Bench(file, home)) {
      Preferences preferences = bench.workbench.preferences();
      assertThat(preferences.zoom().getValue()).isEqualTo(125);
      assertThat(preferences.theme().get()).isEqualTo(Theme.DARK);
      assertThat(preferences.of(Preferences.Switch.LINE_NUMBERS).get()).isTrue();
      assertThat(preferences.windowSize()).isEmpty();
    }
  }
}
