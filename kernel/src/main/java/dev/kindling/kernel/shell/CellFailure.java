package dev.kindling.kernel.shell;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.CellText;
import java.util.ArrayList;
import java.util.List;

/** Ends a cell, with the explanation to show. */
public final class CellFailure extends Exception {
  /** The name of the failure of code that does not compile. */
  public static final String COMPILE_ERROR = "Compile error";

  private static final long serialVersionUID = 1;

  private final transient Output.Failure failure;

  /** A failure to throw. */
  public CellFailure(Output.Failure failure) {
    super(failure.message(), null, false, false);
    this.failure = failure;
  }

  /** A mistake in a cell's text, shown with a pointer under each of its places. */
  public static CellFailure marked(String name, CellText cell, List<Output.Mark> marks) {
    List<String> report = new ArrayList<>();
    for (Output.Mark mark : marks) {
      String line = cell.line(mark.site().line()).replace('\t', ' ');
      report.addAll(
          (name + " at " + mark.site().describe() + ": " + mark.message()).lines().toList());
      report.add("  " + line);
      report.add("  " + " ".repeat(mark.column()) + "^".repeat(mark.length()));
    }
    return new CellFailure(new Output.Failure(name, marks.getFirst().message(), report, marks));
  }

  /** The explanation. */
  public Output.Failure failure() {
    return failure;
  }
}
