package dev.kindling.workbench.model;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.workbench.files.Draft;
import dev.kindling.workbench.files.Drafts;
import dev.kindling.workbench.files.Stamp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The notebooks that have a tab, each with its own kernel. There is always one, which is shown. */
public final class OpenNotebooks {
  private final Services services;
  private final Drafts drafts;
  private final Preferences preferences;
  private final ObservableList<Cell> clipboard = FXCollections.observableArrayList();
  private final ObservableList<NotebookModel> all = FXCollections.observableArrayList();
  private final ObservableList<NotebookModel> readOnly =
      FXCollections.unmodifiableObservableList(all);
  private final ObjectProperty<NotebookModel> shown;
  private CompletableFuture<?> kernelsClosed = CompletableFuture.completedFuture(true);

  OpenNotebooks(Loaded first, Services services, Drafts drafts, Preferences preferences) {
    this.services = services;
    this.drafts = drafts;
    this.preferences = preferences;
    all.add(modelOf(first));
    shown = new SimpleObjectProperty<>(all.getFirst());
    shown.subscribe((_, notebook) -> notebook.document().lookAtFile());
  }

  public ObservableList<NotebookModel> all() {
    return readOnly;
  }

  public ObservableValue<NotebookModel> shown() {
    return shown;
  }

  /** Goes to a notebook's tab. */
  public void show(NotebookModel notebook) {
    shown.set(notebook);
  }

  /** Goes so many tabs to the right, and from the last to the first. */
  public void showNext(int steps) {
    shown.set(all.get(Math.floorMod(all.indexOf(shown.get()) + steps, all.size())));
  }

  /** Closes a notebook's tab, once its changes are saved or given up. */
  public void close(NotebookModel notebook) {
    whenFreeToLeave(
        notebook,
        () -> {
          if (all.equals(List.of(notebook))) {
            add(modelOf(Loaded.untitled(notebook.document().folder())));
          }
          notebook.giveUpChanges();
          remove(notebook);
        });
  }

  /** Does something that leaves all notebooks, once their changes are saved or given up. */
  public void whenFreeToLeave(Runnable leave) {
    settle(
        new HashMap<>(),
        () -> {
          all.forEach(NotebookModel::giveUpChanges);
          leave.run();
        });
  }

  void create() {
    Loaded blank = Loaded.untitled(shown.get().document().folder());
    Path file = blank.file();
    for (int number = 2; holderOf(file).isPresent() || Files.exists(file); number++) {
      file = file.resolveSibling("Untitled" + number + ".ipynb");
    }
    add(modelOf(new Loaded(file, blank.notebook(), blank.stamp())));
  }

  /** Goes to the tab of a file that is open already. An empty new notebook gives way. */
  void open(Loaded loaded) {
    Optional<NotebookModel> holder =
        holderOf(loaded.file()).filter(_ -> !loaded.stamp().equals(Stamp.ABSENT));
    if (holder.isPresent()) {
      show(holder.get());
      return;
    }
    NotebookModel before = shown.get();
    add(modelOf(loaded));
    if (before.isBlank()) {
      remove(before);
    }
  }

  /** Shows a draft in the place of its file, unless that has been worked on since it was opened. */
  void recover(Draft draft, Path kept) {
    Optional<NotebookModel> older =
        holderOf(draft.file())
            .filter(notebook -> !notebook.document().isDirty())
            .filter(notebook -> notebook.runner().queue().changes().getValue() == 0);
    NotebookModel recovered = modelOf(new Loaded(draft.file(), draft.notebook(), draft.stamp()));
    recovered.recoveredFrom(kept);
    add(recovered);
    older.ifPresent(this::remove);
  }

  /** The result completes when no kernel is left. */
  CompletableFuture<?> closeAll() {
    all.forEach(this::end);
    return kernelsClosed;
  }

  private Optional<NotebookModel> holderOf(Path file) {
    return all.stream().filter(each -> each.document().file().getValue().equals(file)).findFirst();
  }

  private NotebookModel modelOf(Loaded loaded) {
    var notebook = new NotebookModel(services, loaded, clipboard, drafts);
    Document document = notebook.document();
    if (!loaded.stamp().equals(Stamp.ABSENT)) {
      preferences.rememberOpened(loaded.file());
    }
    document
        .state()
        .subscribe(
            (before, now) -> {
              if (before == Document.State.SAVING && now == Document.State.SAVED) {
                preferences.rememberOpened(document.file().getValue());
              }
            });
    return notebook;
  }

  private void add(NotebookModel notebook) {
    all.add(notebook);
    shown.set(notebook);
  }

  private void remove(NotebookModel notebook) {
    if (notebook.equals(shown.get())) {
      showNext(notebook.equals(all.getLast()) ? -1 : 1);
    }
    if (all.remove(notebook)) {
      end(notebook);
    }
  }

  private void end(NotebookModel notebook) {
    kernelsClosed = CompletableFuture.allOf(kernelsClosed, notebook.close());
  }

  /** The user can type while a file is written, so each answer holds for one number of edits. */
  private void settle(Map<NotebookModel, Long> answered, Runnable leave) {
    Optional<NotebookModel> unanswered =
        all.stream()
            .filter(notebook -> !notebook.edits().getValue().equals(answered.get(notebook)))
            .findFirst();
    unanswered.ifPresentOrElse(
        notebook ->
            whenFreeToLeave(
                notebook,
                () -> {
                  answered.put(notebook, notebook.edits().getValue());
                  settle(answered, leave);
                }),
        leave);
  }

  private void whenFreeToLeave(NotebookModel notebook, Runnable leave) {
    if (!notebook.document().isDirty()) {
      leave.run();
      return;
    }
    show(notebook);
    switch (services.dialogs().askAboutUnsaved(notebook.document().name())) {
      case SAVE -> saveThen(notebook, leave);
      case DISCARD -> leave.run();
      case CANCEL -> {}
    }
  }

  private void saveThen(NotebookModel notebook, Runnable leave) {
    long edits = notebook.edits().getValue();
    var _ =
        notebook
            .document()
            .save()
            .thenAccept(
                saved -> {
                  if (saved && notebook.edits().getValue() == edits) {
                    leave.run();
                  } else if (saved) {
                    whenFreeToLeave(notebook, leave);
                  }
                });
  }
}
