package dev.kindling.workbench.model;

import java.nio.file.Path;
import java.util.Optional;

/** The questions that only the user can answer. */
public interface Dialogs {
  /** What to do with changes that are not saved. */
  enum Unsaved {
    SAVE,
    DISCARD,
    CANCEL
  }

  /** Asks before a changed notebook is left. */
  Unsaved askAboutUnsaved(String name);

  /** Asks before a file is replaced whose content Kindling has not seen. */
  boolean askToOverwrite(Path file);

  /** Asks for a notebook or an event log to open. */
  Optional<Path> chooseNotebook(Path folder);

  /** Asks for a folder, starting from this one. */
  Optional<Path> chooseFolder(String title, Path start);

  /** Asks for a file that a cell is to read. */
  Optional<Path> chooseInput(Path folder);

  /** Asks where to save, and gets consent to replace a file that is there. */
  Optional<Path> chooseDestination(Path suggestion);

  /** Shows a web page in the user's browser. */
  void browse(String address);
}
