package dev.kindling.workbench.model;

import dev.kindling.kernel.notebook.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the editor shows on a cell's lines. Lines count from 1.
 *
 * @param shuffled records shuffled by line
 * @param selectedLine the line of the selected operator, or 0
 */
public record LineMarks(Map<Integer, Long> shuffled, List<Output.Mark> errors, int selectedLine) {
  public static final LineMarks NONE = new LineMarks(Map.of(), List.of(), 0);

  LineMarks withShuffle(int line, long records) {
    Map<Integer, Long> more = new HashMap<>(shuffled);
    more.put(line, records);
    return new LineMarks(Map.copyOf(more), errors, selectedLine);
  }

  LineMarks withErrors(List<Output.Mark> marks) {
    return new LineMarks(shuffled, marks, selectedLine);
  }

  LineMarks withSelectedLine(int line) {
    return new LineMarks(shuffled, errors, line);
  }
}
