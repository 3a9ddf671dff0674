package dev.kindling.kernel.export.read;

/** Code that a compiled job could not run as the notebook does. It passes through tree visitors. */
public final class Unexportable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unexportable(String placeAndReason) {
    super(placeAndReason);
  }
}
