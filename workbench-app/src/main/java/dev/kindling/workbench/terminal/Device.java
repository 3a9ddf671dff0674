package dev.kindling.workbench.terminal;

/** What lies behind a command's streams. Unless it says otherwise, they are pipes or files. */
public interface Device {
  Device PIPES = new Device() {};

  /** Whether a person types the input, and sees the output. */
  default boolean isInteractive() {
    return false;
  }

  /** The width of the screen that shows all output, or 0 if there is none to redraw lines on. */
  default int columns() {
    return 0;
  }
}
