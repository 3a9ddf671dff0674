package dev.kindling.api.cell;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How static helpers, which a cell calls with no argument to spare, find their kernel. */
public final class CellHosts {
  private static volatile @Nullable CellHost installed;

  private CellHosts() {}

  /** Called once by the kernel. */
  public static void install(CellHost host) {
    installed = host;
  }

  /** The kernel of this JVM. */
  public static CellHost current() {
    CellHost host = installed;
    if (host == null) {
      throw new IllegalStateException(
          "This helper draws a picture, so it works only in a notebook cell.");
    }
    return host;
  }

  static Optional<CellHost> ifInstalled() {
    return Optional.ofNullable(installed);
  }
}
