package dev.kindling.workbench.model;

import static java.util.Objects.requireNonNull;

import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.files.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The user's choices. Each is saved as it changes; one that cannot be read is at its default. */
public final class Preferences {
  private static final List<Integer> ZOOMS = List.of(67, 80, 90, 100, 110, 125, 150, 175, 200);
  private static final int MAX_RECENT = 10;
  private static final String RECENT = "recent.";

  private final Settings settings;
  private final Services services;
  private final Properties atStart;
  private final Map<Switch, BooleanProperty> switches = new EnumMap<>(Switch.class);
  private final ObjectProperty<Theme> theme;
  private final ObjectProperty<Integer> zoom;
  private List<Path> recent;

  /** A choice between on and off. */
  public enum Switch {
    LEFT_PANEL(true),
    RIGHT_PANEL(true),
    CLUSTER_VIEW(false),
    LINE_NUMBERS(false),
    COMPLETE_AS_YOU_TYPE(true),
    CHECK_AS_YOU_TYPE(true),
    CLOSE_BRACKETS(true);

    private final boolean atFirst;

    Switch(boolean atFirst) {
      this.atFirst = atFirst;
    }
  }

  /** A window's size in pixels. */
  public record Size(int width, int height) {}

  Preferences(Settings settings, Services services) {
    this.settings = settings;
    this.services = services;
    atStart = settings.read();
    theme = new SimpleObjectProperty<>(Theme.LIGHT);
    keep("theme", theme, List.of(Theme.values()));
    zoom = new SimpleObjectProperty<>(100);
    keep("zoom", zoom, ZOOMS);
    for (Switch choice : Switch.values()) {
      var value = new SimpleBooleanProperty(choice.atFirst);
      keep(textOf(choice).replace('_', '-'), value, List.of(true, false));
      switches.put(choice, value);
    }
    recent = recentIn(atStart);
  }

  public ObjectProperty<Theme> theme() {
    return theme;
  }

  /** Whether something is on. */
  public BooleanProperty of(Switch choice) {
    return requireNonNull(switches.get(choice));
  }

  /** The size of cells, in percent. */
  public ObservableValue<Integer> zoom() {
    return zoom;
  }

  /** Makes cells so many steps larger. */
  public void zoomBy(int steps) {
    zoom.set(ZOOMS.get(Math.clamp(ZOOMS.indexOf(zoom.get()) + steps, 0, ZOOMS.size() - 1)));
  }

  /** Goes back to 100%. */
  public void resetZoom() {
    zoom.set(100);
  }

  /** The size at which a window was last closed. */
  public Optional<Size> windowSize() {
    Matcher size = Pattern.compile("(\\d{3,5})x(\\d{3,5})").matcher(stored("window"));
    return size.matches()
        ? Optional.of(new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
        : Optional.empty();
  }

  /** Keeps a size for the next window. */
  public void rememberWindow(Size size) {
    store("window", size.width() + "x" + size.height());
  }

  /** The files that were opened or saved last, the latest first. */
  public List<Path> recent() {
    return recent;
  }

  void rememberOpened(Path file) {
    var _ =
        services
            .onDisk(() -> recentIn(settings.change(values -> putFirst(file, values))))
            .thenAccept(files -> recent = files.orElse(recent));
  }

  private static void putFirst(Path file, Properties values) {
    List<Path> files =
        Stream.concat(Stream.of(file), recentIn(values).stream()).distinct().toList();
    for (int place = 0; place < Math.min(MAX_RECENT, files.size()); place++) {
      values.setProperty(RECENT + place, files.get(place).toString());
    }
  }

  private static List<Path> recentIn(Properties values) {
    try {
      return IntStream.range(0, MAX_RECENT)
          .mapToObj(place -> values.getProperty(RECENT + place, ""))
          .filter(path -> !path.isEmpty())
          .map(Path::of)
          .toList();
    } catch (InvalidPathException ofAnotherSystem) {
      return List.of();
    }
  }

  private <T> void keep(String key, Property<T> value, List<T> choices) {
    choices.stream()
        .filter(choice -> textOf(choice).equalsIgnoreCase(stored(key)))
        .forEach(value::setValue);
    value.subscribe((_, chosen) -> store(key, textOf(chosen)));
  }

  private String stored(String key) {
    return atStart.getProperty(key, "").strip();
  }

  private void store(String key, String value) {
    services.inBackground(() -> settings.change(values -> values.setProperty(key, value)));
  }

  private static String textOf(Object value) {
    return value.toString().toLowerCase(Locale.ROOT);
  }
}
