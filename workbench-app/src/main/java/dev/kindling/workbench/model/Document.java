package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.workbench.files.Draft;
import dev.kindling.workbench.files.Stamp;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A notebook's file, and whether the file has all that is on the screen. */
public final class Document {
  /** How the file compares with the screen. */
  public enum State {
    /** There is no file, and nothing to lose. */
    NEW,
    SAVED,
    CHANGED,
    SAVING
  }

  private final Services services;
  private final Supplier<Notebook> content;
  private final ObjectProperty<Path> file;
  private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NEW);

  /** Each file as Kindling last saw it. */
  private final Map<Path, Stamp> seen = new ConcurrentHashMap<>();

  private final ObjectProperty<Long> revision = new SimpleObjectProperty<>(0L);
  private final BooleanProperty changedElsewhere = new SimpleBooleanProperty();

  private boolean named;
  private long savedRevision;
  private int savesUnderWay;

  /** A stamp of {@link Stamp#ABSENT} makes the file a mere suggestion. */
  Document(Services services, Path file, Stamp stamp, Supplier<Notebook> content) {
    this.services = services;
    this.content = content;
    this.file = new SimpleObjectProperty<>(file);
    named = !stamp.equals(Stamp.ABSENT);
    seen.put(file, stamp);
    updateState();
  }

  public ObservableValue<Path> file() {
    return file;
  }

  public ObservableValue<State> state() {
    return state;
  }

  /** Whether another program had written the file at the last {@link #lookAtFile}. */
  public ObservableValue<Boolean> changedElsewhere() {
    return changedElsewhere;
  }

  /** Finds out whether another program has written the file. */
  public void lookAtFile() {
    Path target = file.get();
    if (named) {
      var _ =
          services
              .onDisk(() -> Stamp.of(target))
              .thenAccept(found -> found.ifPresent(stamp -> compare(target, stamp)));
    }
  }

  /** The file's name without its folder. */
  public String name() {
    return String.valueOf(file.get().getFileName());
  }

  /** The folder that the file is in. */
  public Path folder() {
    return requireNonNull(file.get().getParent());
  }

  /** Saves, asking where if there is no file yet. Tells whether the file was written. */
  public CompletableFuture<Boolean> save() {
    return named ? write(file.get(), false) : saveAs();
  }

  /** Saves under a name that the user chooses. Tells whether the file was written. */
  public CompletableFuture<Boolean> saveAs() {
    Path chosen = services.dialogs().chooseDestination(file.get()).orElse(null);
    if (chosen == null) {
      return CompletableFuture.completedFuture(false);
    }
    // The chooser's consent to replace a file does not cover another name.
    return NotebookFile.isNotebook(chosen)
        ? write(chosen, true)
        : write(chosen.resolveSibling(chosen.getFileName() + ".ipynb"), false);
  }

  boolean isDirty() {
    return revision.get() != savedRevision;
  }

  /** Counts the changes. */
  ObservableValue<Long> revision() {
    return revision;
  }

  Draft draft() {
    return new Draft(file.get(), seen.getOrDefault(file.get(), Stamp.ABSENT), content.get());
  }

  void changed() {
    revision.set(revision.get() + 1);
    updateState();
  }

  /** The screen now shows what the file held in this state. */
  void reloaded(Stamp stamp) {
    seen.put(file.get(), stamp);
    savedRevision = revision.get();
    adopt(file.get());
    updateState();
  }

  /** A script keeps no outputs, so they are no change to it. */
  void outputsChanged() {
    if (NotebookFile.holdsOutputs(file.get())) {
      changed();
    }
  }

  private CompletableFuture<Boolean> write(Path target, boolean mayReplace) {
    Notebook notebook = content.get();
    long written = revision.get();
    savesUnderWay++;
    updateState();
    return services
        .onDisk(() -> writeUnlessForeign(notebook, target, mayReplace))
        .thenCompose(
            outcome -> {
              savesUnderWay--;
              boolean saved = outcome.orElse(false);
              if (saved) {
                savedRevision = written;
                adopt(target);
              }
              updateState();
              boolean foreign = outcome.isPresent() && !saved;
              return foreign && services.dialogs().askToOverwrite(target)
                  ? write(target, true)
                  : CompletableFuture.completedFuture(saved);
            });
  }

  private boolean writeUnlessForeign(Notebook notebook, Path target, boolean mayReplace)
      throws NotebookException {
    if (!mayReplace && isForeign(target, Stamp.of(target))) {
      return false;
    }
    NotebookFile.write(notebook, target);
    seen.put(target, Stamp.of(target));
    return true;
  }

  /** A file that has been deleted leaves the only copy on the screen. */
  private void compare(Path target, Stamp now) {
    if (savesUnderWay == 0 && target.equals(file.get())) {
      changedElsewhere.set(isForeign(target, now));
      if (now.equals(Stamp.ABSENT) && !isDirty()) {
        changed();
      }
    }
  }

  private boolean isForeign(Path target, Stamp now) {
    return !now.equals(Stamp.ABSENT) && !now.equals(seen.get(target));
  }

  private void adopt(Path target) {
    named = true;
    changedElsewhere.set(false);
    file.set(target);
  }

  private void updateState() {
    if (savesUnderWay > 0) {
      state.set(State.SAVING);
    } else if (isDirty()) {
      state.set(State.CHANGED);
    } else {
      state.set(named ? State.SAVED : State.NEW);
    }
  }
}
