package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.workbench.files.Samples;
import dev.kindling.workbench.files.UserFolders;
import dev.kindling.workbench.model.Loaded;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.model.ScriptedDialogs;
import dev.kindling.workbench.model.Workbench;
import dev.kindling.workbench.picture.PictureCanvas;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Somebody at a real window, with a real kernel behind it. */
final class User extends FxRobot implements AutoCloseable {
  final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final Stage stage;
  private final Workbench workbench;

  User(Path notebook, Samples samples) throws Exception {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
    var start =
        new Workbench.Start(
            Loaded.read(notebook),
            samples,
            new UserFolders(samples.folder(), samples.folder()),
            KernelCommand.installed());
    stage = see(Stage::new);
    workbench = see(() -> new WorkbenchWindow(stage, start, dialogs).workbench());
    waitUntil(stage::isFocused);
  }

  /** Looks at something on the UI thread. */
  <T> T see(Supplier<T> look) {
    return CompletableFuture.supplyAsync(look, Platform::runLater).join();
  }

  void waitUntil(BooleanSupplier condition) throws TimeoutException {
    WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> see(condition::getAsBoolean));
    WaitForAsyncUtils.waitForFxEvents();
  }

  NotebookModel notebook() {
    return workbench.notebook();
  }

  /** The text of every cell. */
  List<String> sources() {
    return see(() -> notebook().cells().all().stream().map(cell -> cell.cell().source()).toList());
  }

  /** Runs a command by its name, from the palette. */
  void order(String command) throws TimeoutException {
    push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P).write(command, 0).type(KeyCode.ENTER);
    waitUntil(() -> lookup(".palette").tryQuery().isEmpty());
  }

  /** The visible controls that a screen reader would have no words for. */
  List<Node> namelessControls() {
    return see(() -> namelessIn(stage.getScene().getRoot()).toList());
  }

  private static Stream<Node> namelessIn(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    if (node.isFocusTraversable() && node instanceof Control) {
      String label = node instanceof Labeled labeled ? labeled.getText() : "";
      String name = requireNonNullElse(node.getAccessibleText(), requireNonNullElse(label, ""));
      return name.chars().anyMatch(Character::isLetterOrDigit) ? Stream.empty() : Stream.of(node);
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(User::namelessIn)
        : Stream.empty();
  }

  /** Where on the screen something is. */
  Bounds boundsOf(String selector) {
    return see(() -> bounds(find(selector, Node.class)).query());
  }

  void waitForCompletions() throws TimeoutException {
    waitUntil(
        () ->
            find(".completion-popup", Node.class) instanceof Node list
                && list.getParent().isVisible());
  }

  boolean seesWindow() {
    return see(stage::isShowing);
  }

  <T extends Node> T find(String selector, Class<T> type) {
    return type.cast(stage.getScene().lookup(selector));
  }

  /** Waits until a picture says something, and gives the place on the screen where it does. */
  Point2D read(String container, String words) throws TimeoutException {
    waitUntil(() -> placeOf(container, words).isPresent());
    return see(() -> placeOf(container, words).orElseThrow());
  }

  void waitForText(String words) throws TimeoutException {
    waitUntil(() -> lookup(words).match(Node::isVisible).tryQuery().isPresent());
  }

  /** The selected cell's text. */
  String typed() {
    return see(() -> notebook().cells().selected().cell().source());
  }

  private Optional<Point2D> placeOf(String container, String words) {
    return stage.getScene().getRoot().lookupAll(container + " .picture").stream()
        .flatMap(picture -> placeIn((PictureCanvas) picture, words).stream())
        .findFirst();
  }

  private static Optional<Point2D> placeIn(PictureCanvas picture, String words) {
    return picture.drawing().stream()
        .flatMap(drawing -> drawing.captions().stream())
        .filter(caption -> caption.text().equals(words))
        .map(
            caption ->
                picture.localToScreen(caption.bounds().getCenterX(), caption.bounds().getCenterY()))
        .findFirst();
  }

  @Override
  public void close() throws TimeoutException {
    FxToolkit.cleanupStages();
    see(workbench::close).join();
    assertThatCode(WaitForAsyncUtils::checkException).doesNotThrowAnyException();
  }
}
