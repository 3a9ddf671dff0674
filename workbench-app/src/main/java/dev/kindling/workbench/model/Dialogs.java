package dev.kindling.workbench.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;

/** The questions that only the user can answer. */
public interface Dialogs {
  /** What to do with changes that are not saved. */
  enum Unsaved {
    SAVE,
    DISCARD,
    CANCEL
  }

  /** What to do with changes that a crash kept from being saved. */
  enum Abandoned {
    RECOVER,
    DISCARD,
    LATER
  }

  /** Offers the changes to a file that were last made at this time. */
  Abandoned askToRecover(Path file, Instant changed);

  /** Asks before a notebook is read again, which gives its changes up. */
  boolean askToReload(String name);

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

  /**
   * Asks where to save a file of the suggestion's type, whose extension is added if it is left out.
   */
  default Optional<Path> chooseDestination(Path suggestion, String extension) {
    return chooseDestination(suggestion)
        .flatMap(
            chosen -> {
              if (chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
                return Optional.of(chosen);
              }
              // The chooser's consent to replace a file does not cover another name.
              return Optional.of(chosen.resolveSibling(chosen.getFileName() + extension))
                  .filter(file -> !Files.exists(file) || askToOverwrite(file));
            });
  }
}
