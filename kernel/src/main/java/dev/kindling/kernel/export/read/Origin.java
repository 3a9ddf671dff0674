package dev.kindling.kernel.export.read;

/** A line of a notebook. Code cells are counted as a run from the top counts them. */
public record Origin(int cell, int line) {
  /** Ends the export, because of what stands here. */
  public Unexportable refusal(String reason) {
    return new Unexportable(describe() + ": " + reason);
  }

  /** The place in words. */
  public String describe() {
    return "cell " + cell + ", line " + line;
  }
}
