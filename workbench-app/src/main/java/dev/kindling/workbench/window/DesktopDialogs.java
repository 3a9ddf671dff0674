package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.workbench.model.Dialogs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;

/** Asks with alerts and the desktop's own file chooser. */
public final class DesktopDialogs implements Dialogs {
  private final Window owner;
  private final Consumer<String> browser;

  /** Dialogs over a window. */
  public DesktopDialogs(Window owner, Consumer<String> browser) {
    this.owner = owner;
    this.browser = browser;
  }

  @Override
  public Unsaved askAboutUnsaved(String name) {
    var save = new ButtonType("Save", ButtonData.YES);
    var discard = new ButtonType("Don't save", ButtonData.NO);
    ButtonType answer =
        ask("Save the changes to " + name + "?", "They are lost if you don't.", save, discard);
    if (answer.equals(save)) {
      return Unsaved.SAVE;
    }
    return answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
  }

  @Override
  public Abandoned askToRecover(Path file, Instant changed) {
    var recover = new ButtonType("Recover", ButtonData.YES);
    var discard = new ButtonType("Discard", ButtonData.OTHER);
    String time =
        DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
            .format(changed.atZone(ZoneId.systemDefault()));
    ButtonType answer =
        ask(
            "Recover your work on " + file.getFileName() + "?",
            "Kindling ended before the changes of %s were saved to %s. If you cancel, they are kept."
                .formatted(time, file),
            recover,
            discard);
    if (answer.equals(recover)) {
      return Abandoned.RECOVER;
    }
    return answer.equals(discard) ? Abandoned.DISCARD : Abandoned.LATER;
  }

  @Override
  public boolean askToReload(String name) {
    var reload = new ButtonType("Reload", ButtonData.OTHER);
    return ask(
            "Reload " + name + "?",
            "Your changes are lost. To keep them, cancel and use Save As.",
            reload)
        .equals(reload);
  }

  @Override
  public boolean askToOverwrite(Path file) {
    var overwrite = new ButtonType("Overwrite", ButtonData.OTHER);
    String detail =
        "Another program has written " + file + ". To keep both versions, cancel and use Save As.";
    return ask("Overwrite " + file.getFileName() + "?", detail, overwrite).equals(overwrite);
  }

  @Override
  public Optional<Path> chooseNotebook(Path folder) {
    FileChooser chooser = chooser("Open a notebook or an event log", folder);
    // Event logs have no extension of their own.
    chooser
        .getExtensionFilters()
        .addAll(
            new ExtensionFilter("All files", "*"),
            new ExtensionFilter("Notebooks", "*.ipynb", "*.jsh"));
    return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
  }

  @Override
  public Optional<Path> chooseFolder(String title, Path start) {
    var chooser = new DirectoryChooser();
    chooser.setTitle(title);
    if (Files.isDirectory(start)) {
      chooser.setInitialDirectory(start.toFile());
    }
    return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
  }

  @Override
  public Optional<Path> chooseInput(Path folder) {
    return Optional.ofNullable(chooser("Choose a file to read", folder).showOpenDialog(owner))
        .map(File::toPath);
  }

  @Override
  public Optional<Path> chooseDestination(Path suggestion) {
    FileChooser chooser = chooser("Save as", requireNonNull(suggestion.getParent()));
    chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
  }

  @Override
  public void browse(String address) {
    browser.accept(address);
  }

  private static FileChooser chooser(String title, Path folder) {
    var chooser = new FileChooser();
    chooser.setTitle(title);
    if (Files.isDirectory(folder)) {
      chooser.setInitialDirectory(folder.toFile());
    }
    return chooser;
  }

  private ButtonType ask(String question, String detail, ButtonType... choices) {
    var alert = new Alert(Alert.AlertType.NONE, detail, choices);
    alert.getButtonTypes().add(ButtonType.CANCEL);
    alert.setTitle("Kindling");
    alert.setHeaderText(question);
    alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
    alert.initOwner(owner);
    // Enter presses the button that has the focus, which must be one that loses nothing.
    ButtonType safe = choices[0].getButtonData().isDefaultButton() ? choices[0] : ButtonType.CANCEL;
    Platform.runLater(alert.getDialogPane().lookupButton(safe)::requestFocus);
    return alert.showAndWait().orElse(ButtonType.CANCEL);
  }
}
