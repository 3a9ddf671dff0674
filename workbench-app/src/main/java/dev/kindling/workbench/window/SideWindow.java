package dev.kindling.workbench.window;

import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.picture.Studio;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;

/** A window beside the main one, in its theme. Esc closes it. */
final class SideWindow {
  private static final double WIDTH = 1040;
  private static final double HEIGHT = 720;

  private SideWindow() {}

  static void open(String title, Parent root, Window owner, Studio studio, Runnable closed) {
    var scene = new Scene(root);
    var stage = new Stage();
    stage.setWidth(Math.min(WIDTH, 0.9 * owner.getWidth()));
    stage.setHeight(Math.min(HEIGHT, 0.9 * owner.getHeight()));
    stage.setX(owner.getX() + (owner.getWidth() - stage.getWidth()) / 2);
    stage.setY(owner.getY() + (owner.getHeight() - stage.getHeight()) / 2);
    Subscription look = studio.theme().subscribe(theme -> Look.apply(theme, scene));
    stage.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            stage.close();
          }
        });
    stage.setOnHidden(
        _ -> {
          look.unsubscribe();
          // Views let go of the models when they leave the scene.
          scene.setRoot(new Pane());
          closed.run();
        });
    stage.initOwner(owner);
    stage.setTitle(title);
    stage.setScene(scene);
    stage.show();
    root.requestFocus();
  }

  /** A page that scrolls up and down. */
  static ScrollPane scrolling(Node content) {
    var page = new ScrollPane(content);
    page.setFitToWidth(true);
    page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    Nodes.drawUncached(page);
    return page;
  }
}
