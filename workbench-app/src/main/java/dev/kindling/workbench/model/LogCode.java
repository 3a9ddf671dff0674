package dev.kindling.workbench.model;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.report.SourceFolder;
import java.nio.file.Path;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The code behind the call site that is looked at in a log. */
public final class LogCode {
  private final Services services;
  private final Path startFolder;
  private final ObjectProperty<State> state =
      new SimpleObjectProperty<>(new State(null, null, null));
  private @Nullable SourceFolder folder;
  private @Nullable CallSite site;

  /**
   * All of it at one moment.
   *
   * @param folder null until one is chosen
   * @param listing the site's file, if it was found there
   */
  public record State(
      @Nullable Path folder, @Nullable CallSite site, SourceFolder.@Nullable Listing listing) {}

  LogCode(Services services, Path startFolder) {
    this.services = services;
    this.startFolder = startFolder;
  }

  public ObservableValue<State> state() {
    return state;
  }

  /** Asks for the folder with the application's code. */
  public void chooseFolder() {
    services
        .dialogs()
        .chooseFolder(
            "Choose the folder with the application's code",
            folder == null ? startFolder : folder.root())
        .ifPresent(this::useFolder);
  }

  /** Looks for code in a folder from now on. */
  public void useFolder(Path path) {
    var _ =
        services
            .onDisk(() -> SourceFolder.of(path))
            .thenAccept(listed -> listed.ifPresent(this::use));
  }

  void show(@Nullable CallSite next) {
    if (!Objects.equals(site, next)) {
      site = next;
      lookUp();
    }
  }

  private void use(SourceFolder listed) {
    folder = listed;
    lookUp();
  }

  /** The disk's thread works in order, so the last answer is to the last question. */
  private void lookUp() {
    SourceFolder sources = folder;
    CallSite wanted = site;
    var _ =
        services
            .onDisk(() -> stateOf(sources, wanted))
            .thenAccept(found -> found.ifPresent(state::set));
  }

  private static State stateOf(@Nullable SourceFolder sources, @Nullable CallSite site) {
    if (sources == null) {
      return new State(null, site, null);
    }
    return new State(
        sources.root(), site, site == null ? null : sources.listingAt(site).orElse(null));
  }
}
