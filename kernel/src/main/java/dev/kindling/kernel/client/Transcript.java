package dev.kindling.kernel.client;

import dev.kindling.kernel.notebook.Output;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cell's outputs in order, within limits that keep an endless loop from filling the client. */
final class Transcript {
  static final int MAX_CHARS = 1_000_000;
  static final int MAX_OUTPUTS = 1_000;

  private static final Output CUT =
      new Output.Printed(
          true,
          "\n[Output is cut here. A cell keeps 1,000,000 characters, in up to 1,000 parts.]\n");

  private final List<Output> outputs = new ArrayList<>();
  private int charsLeft = MAX_CHARS;
  private boolean cut;

  void print(Output.Printed printed) {
    if (cut) {
      return;
    }
    String kept = printed.text().substring(0, Math.min(charsLeft, printed.text().length()));
    charsLeft -= kept.length();
    if (!outputs.isEmpty()
        && outputs.getLast() instanceof Output.Printed last
        && last.toStandardError() == printed.toStandardError()) {
      outputs.set(
          outputs.size() - 1, new Output.Printed(last.toStandardError(), last.text() + kept));
    } else {
      add(new Output.Printed(printed.toStandardError(), kept));
    }
    if (kept.length() < printed.text().length()) {
      cutHere();
    }
  }

  void add(Output output) {
    if (outputs.size() < MAX_OUTPUTS) {
      outputs.add(output);
    } else {
      cutHere();
    }
  }

  /** The cell's value has room of its own, so it shows even after much was printed. */
  void addResult(String text, Output.@Nullable RecordLinks links) {
    outputs.add(
        text.length() <= MAX_CHARS
            ? new Output.Result(text, links)
            : new Output.Result(text.substring(0, MAX_CHARS) + "…"));
  }

  /** Whether it keeps no more printed text. */
  boolean isCut() {
    return cut;
  }

  /** Whether it keeps no more outputs of any kind. */
  boolean isFull() {
    return cut && outputs.size() >= MAX_OUTPUTS;
  }

  /** A copy that the caller may change. */
  List<Output> outputs() {
    return new ArrayList<>(outputs);
  }

  private void cutHere() {
    if (!cut) {
      outputs.add(CUT);
      cut = true;
    }
  }
}
