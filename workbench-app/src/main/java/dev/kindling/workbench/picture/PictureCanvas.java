package dev.kindling.workbench.picture;

import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.drawing.Hit;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.output.Subject;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jfree.fx.FXGraphics2D;
import org.jspecify.annotations.Nullable;

/**
 * Shows a picture, as tall as it needs to be. Only the strip that is in the window is painted: a
 * canvas is one texture, and cannot be thousands of pixels tall.
 */
public final class PictureCanvas extends Region {
  /** Painted beyond the window once it scrolls, so that most scrolling needs no painting. */
  private static final double OVERSCAN = 200;

  private static final double ROUNDING = 0.01;

  private record Order(Subject subject, Theme theme, double width) {}

  private final Studio studio;
  private final Canvas canvas = new Canvas();

  /** On a page that is zoomed, the canvas has the screen's pixels and is scaled back. */
  private final Scale toScreenPixels = new Scale();

  private final DoubleProperty zoom = new SimpleDoubleProperty(1);

  private final ObservableValue<Theme> theme;
  private @Nullable Subject subject;
  private @Nullable Order done;
  private @Nullable Drawing drawing;
  private boolean layingOut;
  private boolean stale;
  private double pan;

  /** An empty picture. */
  public PictureCanvas(Studio studio) {
    this.studio = studio;
    getStyleClass().add("picture");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setMinHeight(USE_PREF_SIZE);
    canvas.setManaged(false);
    canvas.getTransforms().add(toScreenPixels);
    getChildren().add(canvas);
    theme = Nodes.whileShown(this, studio.theme());
    theme.subscribe(this::layOut);
    widthProperty().subscribe(this::rescale);
    zoom.subscribe(this::rescale);
    localToSceneTransformProperty().subscribe((_, _) -> paintWhatShows());
    sceneProperty().flatMap(Scene::heightProperty).subscribe((_, _) -> paintWhatShows());
  }

  /** Shows a subject as soon as it is laid out. One that is overtaken by then is skipped. */
  public void show(Subject next) {
    subject = next;
    layOut();
  }

  /** Forgets its subject, so that the next one is not preceded by a glimpse of this. */
  void clear() {
    subject = null;
    done = null;
    drawing = null;
    repaint();
  }

  /** What is on the screen, which may lag behind the last call of {@link #show}. */
  public Optional<Subject> shown() {
    return Optional.ofNullable(done).map(Order::subject);
  }

  /** The drawing of what is on the screen. */
  public Optional<Drawing> drawing() {
    return Optional.ofNullable(drawing);
  }

  DoubleProperty zoom() {
    return zoom;
  }

  /** Whether it is wider than its room. */
  boolean canPan() {
    return overflow() > 0;
  }

  void panBy(double pixels) {
    pan = Math.clamp(pan + pixels, 0, overflow());
    repaint();
  }

  /** Zooms, and keeps what is at one distance from the left edge in its place. */
  void zoomAround(double x, double next) {
    pan = (pan + x) * next / zoom.get() - x;
    zoom.set(next);
  }

  Optional<Hit> hitAt(double x, double y) {
    return drawing().flatMap(now -> now.hitAt((x + pan) / zoom.get(), y / zoom.get()));
  }

  @Override
  public @Nullable Object queryAccessibleAttribute(
      AccessibleAttribute attribute, Object... parameters) {
    if (attribute != AccessibleAttribute.TEXT) {
      return super.queryAccessibleAttribute(attribute, parameters);
    }
    return drawing().stream()
        .flatMap(now -> now.captions().stream())
        .map(Drawing.Caption::text)
        .collect(Collectors.joining("\n"));
  }

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.ceil(drawing().map(Drawing::height).orElse(0.0) * zoom.get());
  }

  @Override
  protected void layoutChildren() {
    paintWhatShows();
  }

  private double overflow() {
    return Math.max(0, drawing().map(Drawing::width).orElse(0.0) * zoom.get() - getWidth());
  }

  private void rescale() {
    layOut();
    panBy(0);
  }

  private void repaint() {
    stale = true;
    if (computePrefHeight(-1) == getHeight()) {
      paintWhatShows();
    } else {
      requestLayout();
    }
  }

  /** Until its first layout it goes by what it lies in, which saves waiting for a frame. */
  private double room() {
    Node known = this;
    while (known.getLayoutBounds().getWidth() == 0 && known.getParent() != null) {
      known = known.getParent();
    }
    return known.getLayoutBounds().getWidth();
  }

  private void layOut() {
    if (layingOut || subject == null || room() == 0) {
      return;
    }
    // Zooming out makes room, so the picture is laid out wider.
    var order = new Order(subject, theme.getValue(), room() / Math.min(1, zoom.get()));
    if (!order.equals(done)) {
      layingOut = true;
      var _ =
          CompletableFuture.supplyAsync(
                  () -> order.subject().draw(order.theme(), order.width()), studio.layout())
              .whenCompleteAsync(
                  (made, problem) -> accept(order, made, problem), Platform::runLater);
    }
  }

  private void accept(Order order, @Nullable Drawing made, @Nullable Throwable problem) {
    if (problem != null) {
      studio.services().notices().accept("A picture cannot be drawn: " + problem.getMessage());
    }
    layingOut = false;
    if (subject != null) {
      done = order;
      drawing = made;
    }
    rescale();
  }

  private void paintWhatShows() {
    Scene scene = getScene();
    if (scene == null) {
      return;
    }
    double offset = getLocalToSceneTransform().getTy();
    double density = getLocalToSceneTransform().getMyy();
    double top = Math.max(0, -offset / density);
    double bottom = Math.min(getHeight(), (scene.getHeight() - offset) / density);
    Bounds painted = canvas.getBoundsInParent();
    if (bottom <= top) {
      canvas.setWidth(0);
      canvas.setHeight(0);
    } else if (stale || toScreenPixels.getY() != 1 / density) {
      paint(Math.floor(top), Math.ceil(bottom), density);
    } else if (top < painted.getMinY() || bottom > painted.getMaxY() + ROUNDING) {
      paint(
          Math.floor(Math.max(0, top - OVERSCAN)),
          Math.min(getHeight(), bottom + OVERSCAN),
          density);
    }
  }

  private void paint(double top, double bottom, double density) {
    stale = false;
    toScreenPixels.setX(1 / density);
    toScreenPixels.setY(1 / density);
    canvas.setLayoutY(top);
    canvas.setWidth(getWidth() * density);
    canvas.setHeight((bottom - top) * density);
    GraphicsContext context = canvas.getGraphicsContext2D();
    context.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    double scale = zoom.get();
    var part =
        new Rectangle2D.Double(
            pan / scale, top / scale, getWidth() / scale, (bottom - top) / scale);
    context.save();
    context.scale(density, density);
    context.translate(-pan, -top);
    context.scale(scale, scale);
    drawing().ifPresent(now -> now.paint(new FXGraphics2D(context), part));
    context.restore();
  }
}
