package dev.kindling.workbench.model;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.event.CallSite;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.picture.JobsPicture;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes what a run says about places in the code to the cells that hold those places. */
final class Marker {
  private final CellList cells;

  Marker(CellList cells) {
    this.cells = cells;
  }

  /** Marks the lines that shuffled, and those that failed. */
  void mark(List<Output> outputs) {
    for (Output output : outputs) {
      if (output instanceof Output.Display(JobsPicture picture, _)) {
        JobFacts.shuffledRecords(picture.jobs()).forEach(this::markShuffle);
      } else if (output instanceof Output.Failure failure) {
        markErrors(failure.marks());
      }
    }
  }

  /** Marks one line as that of the selected operator, or none. */
  void select(@Nullable CallSite site) {
    for (CellModel cell : cells.all()) {
      int line = site != null && cell.holds(site) ? site.line() : 0;
      cell.mark(marks -> marks.withSelectedLine(line));
    }
  }

  Optional<CellModel> holderOf(CallSite site) {
    return cells.all().stream().filter(cell -> cell.holds(site)).findFirst();
  }

  private void markShuffle(CallSite site, long records) {
    holderOf(site).ifPresent(cell -> cell.mark(marks -> marks.withShuffle(site.line(), records)));
  }

  private void markErrors(List<Output.Mark> errors) {
    for (CellModel cell : cells.all()) {
      List<Output.Mark> own = errors.stream().filter(error -> cell.holds(error.site())).toList();
      if (!own.isEmpty()) {
        cell.mark(marks -> marks.withErrors(own));
      }
    }
  }
}
