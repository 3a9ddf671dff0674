package dev.kindling.workbench.output;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.Job;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.workbench.output.Passage.Span;
import dev.kindling.workbench.output.Passage.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A cell's outputs in the order of the screen: blocks, and last the cell's jobs.
 *
 * @param value the cell's value if it is short enough to share a line with the jobs' summary
 */
public record Arrangement(List<Block> blocks, String value, @Nullable JobsPicture jobs) {
  private static final int MAX_SHORT_VALUE = 48;

  /** Arranges a cell's outputs. */
  public static Arrangement of(List<Output> outputs) {
    List<Output> rest = new ArrayList<>(outputs);
    if (rest.isEmpty()
        || !(rest.getLast() instanceof Output.Display(JobsPicture jobs, _))
        || !isWhole(jobs)) {
      return new Arrangement(blocks(rest), "", null);
    }
    rest.removeLast();
    String value = "";
    if (!rest.isEmpty()
        && rest.getLast() instanceof Output.Result(String text, var links)
        && links == null
        && isShort(text)) {
      value = text;
      rest.removeLast();
    }
    return new Arrangement(blocks(rest), value, jobs);
  }

  /** A picture from a file may be anything. */
  private static boolean isWhole(JobsPicture picture) {
    return !picture.jobs().isEmpty() && picture.jobs().stream().allMatch(Arrangement::isWhole);
  }

  private static boolean isWhole(Job job) {
    return !job.stages().isEmpty()
        && job.stages().stream().noneMatch(stage -> stage.plan().operators().isEmpty());
  }

  private static boolean isShort(String text) {
    return text.length() <= MAX_SHORT_VALUE && !text.contains("\n");
  }

  private static List<Block> blocks(List<Output> outputs) {
    List<Block> blocks = new ArrayList<>();
    Output previous = null;
    for (Output output : outputs) {
      switch (output) {
        case Output.Printed printed -> append(printed, previous instanceof Output.Printed, blocks);
        case Output.Result result ->
            blocks.add(
                result.links() == null
                    ? new Block.Words(Passage.of(result.text()))
                    : new Block.Records(Passage.of(result), result.links().id()));
        case Output.Display display -> blocks.add(new Block.Figure(display));
        case Output.Failure failure -> blocks.add(problem(failure));
        case Output.Foreign foreign -> blocks.add(foreign(foreign));
      }
      previous = output;
    }
    return blocks;
  }

  private static void append(Output.Printed printed, boolean goesOn, List<Block> blocks) {
    List<Span> spans = new ArrayList<>();
    if (goesOn && blocks.getLast() instanceof Block.Words(Passage earlier)) {
      spans.addAll(earlier.spans());
      blocks.removeLast();
    }
    spans.add(new Span(printed.toStandardError() ? Tone.WARNING : Tone.PLAIN, printed.text()));
    blocks.add(new Block.Words(new Passage(spans)));
  }

  private static Block problem(Output.Failure failure) {
    List<String> report =
        failure.report().isEmpty()
            ? List.of(failure.name() + ": " + failure.message())
            : failure.report();
    String details = report.stream().skip(1).map(line -> "\n" + line).collect(Collectors.joining());
    return new Block.Problem(
        new Passage(
            List.of(new Span(Tone.FAILURE, report.getFirst()), new Span(Tone.PLAIN, details))));
  }

  private static Block foreign(Output.Foreign foreign) {
    if (foreign.png().isPresent()) {
      return new Block.Bitmap(foreign);
    }
    if (!foreign.markdown().isBlank()) {
      return new Block.Prose(foreign.markdown());
    }
    Span span =
        foreign.text().isEmpty()
            ? new Span(Tone.REMARK, "Kindling cannot show this output, and keeps it as it is.")
            : new Span(Tone.PLAIN, foreign.text());
    return new Block.Words(new Passage(List.of(span)));
  }
}
