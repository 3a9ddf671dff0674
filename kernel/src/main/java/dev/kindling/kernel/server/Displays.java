package dev.kindling.kernel.server;

import static java.util.Objects.requireNonNull;

import dev.kindling.api.cell.CellHost;
import dev.kindling.api.engine.Baseline;
import dev.kindling.api.engine.ClusterControl;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.Follower;
import dev.kindling.api.engine.Frame;
import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.io.PictureBundle;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.TableTask;
import dev.kindling.visualizers.charting.Charts;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TablePage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends the pictures that helpers make, and answers their sliders and clicks until their cell runs
 * again.
 */
final class Displays implements CellHost {
  private record Slider(String cellId, IntFunction<?> redraw, @Nullable FramePictures table) {
    IntFunction<?> answering(@Nullable TableTask task) {
      return task == null
          ? redraw
          : code -> requireNonNull(table).answer(task, TablePage.ofCode(code));
    }
  }

  private final Outbox outbox;
  private final Supplier<Engine> engine;
  private final EventTaps taps;
  private final HotSpots hotSpots;
  private final Map<String, Slider> sliders = new ConcurrentHashMap<>();
  private final AtomicInteger measurements = new AtomicInteger();
  private volatile String cellId = "";
  private volatile @Nullable Object lastShown;

  Displays(Outbox outbox, Supplier<Engine> engine, EventTaps taps, HotSpots hotSpots) {
    this.taps = taps;
    this.hotSpots = hotSpots;
    this.outbox = outbox;
    this.engine = engine;
  }

  void startCell(String id) {
    cellId = id;
    lastShown = null;
    sliders.values().removeIf(slider -> slider.cellId().equals(id));
  }

  Optional<IntFunction<?>> slider(String id, @Nullable TableTask task) {
    return Optional.ofNullable(sliders.get(id)).map(slider -> slider.answering(task));
  }

  /** A helper both shows its picture and returns it, which must not show it twice. */
  void displayUnlessJustShown(Picture picture) {
    if (!picture.equals(lastShown)) {
      display(picture);
    }
  }

  @Override
  public void display(Object picture) {
    send(picture, null);
  }

  @Override
  public void display(Object picture, IntFunction<?> redraw) {
    send(picture, listen(redraw));
  }

  /** Answers an output's numbers with pictures, under the id that it returns. */
  String listen(IntFunction<?> redraw) {
    return listen(redraw, null);
  }

  private String listen(IntFunction<?> redraw, @Nullable FramePictures table) {
    // Random, so that a picture from an earlier kernel never moves a later one's slider.
    String id = UUID.randomUUID().toString();
    sliders.put(id, new Slider(cellId, redraw, table));
    return id;
  }

  @Override
  public void displayBundle(Map<String, String> textsByMimeType) {
    outbox.send(
        new Content.DisplayData(Json.MAPPER.valueToTree(new TreeMap<>(textsByMimeType)), null));
  }

  @Override
  public void displayRows(Object dataset) {
    displayTable(frameOf(dataset));
  }

  void displayTable(Frame frame) {
    var pictures = new FramePictures(frame);
    send(
        pictures.table(TablePage.FIRST),
        listen(code -> pictures.table(TablePage.ofCode(code)), pictures));
  }

  @Override
  public Picture chartOf(Object dataset, List<String> words) {
    return Charts.of(new FramePictures(frameOf(dataset)).rows(TablePage.FIRST), words);
  }

  @Override
  public Picture planOf(Object dataset) {
    return new FramePictures(frameOf(dataset)).plan();
  }

  private Frame frameOf(Object dataset) {
    return engine.get().frame(dataset).orElseThrow();
  }

  @Override
  public Follower follower(Object rdd) {
    return engine.get().follower(rdd);
  }

  @Override
  public <T> Measured<T> measure(Supplier<T> jobs) {
    engine.get().awaitEvents();
    outbox.markHelper(true);
    measurements.incrementAndGet();
    try (EventTaps.Tap tap = taps.open()) {
      T value = jobs.get();
      engine.get().awaitEvents();
      return new Measured<>(value, tap.profile());
    } finally {
      engine.get().awaitEvents();
      outbox.markHelper(measurements.decrementAndGet() > 0);
    }
  }

  @Override
  public int operatorId(int rddId) {
    return engine.get().operatorId(rddId);
  }

  @Override
  public Picture hotSpotsOf(Runnable jobs) {
    return hotSpots.record(hotSpots.cellCode(), jobs::run);
  }

  @Override
  public Baseline baseline() {
    return engine.get().baseline();
  }

  @Override
  public void makeWayForOwnContext() {
    engine.get().makeWayForOwnContext();
  }

  @Override
  public Optional<ClusterControl> clusterControl() {
    return engine.get().control();
  }

  private void send(Object picture, @Nullable String sliderId) {
    lastShown = picture;
    outbox.send(new Content.DisplayData(PictureBundle.write((Picture) picture), sliderId));
  }
}
