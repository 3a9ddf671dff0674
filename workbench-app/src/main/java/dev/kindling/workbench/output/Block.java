package dev.kindling.workbench.output;

import dev.kindling.kernel.notebook.Output;

/** One part of what is under a cell. */
public sealed interface Block {
  /** Neighbouring outputs that are all text. */
  record Words(Passage passage) implements Block {}

  /** A list whose records can be followed, by naming this id to the kernel. */
  record Records(Passage passage, String id) implements Block {}

  /** Why the cell failed. */
  record Problem(Passage passage) implements Block {}

  /** One of Kindling's pictures. */
  record Figure(Output.Display display) implements Block {}

  /** Help, or another tool's output, in Markdown. */
  record Prose(String markdown) implements Block {}

  /** Another tool's output that has a PNG. */
  record Bitmap(Output.Foreign output) implements Block {}
}
