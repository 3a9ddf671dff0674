package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.workbench.terminal.CellWatch;
import java.util.List;
import java.util.Map;

/** Turns the snapshots of one run into Jupyter's messages, each for what is new. */
final class OutputRelay {
  private final Publisher publisher;
  private final int executionCount;
  private final LivePicture jobs;
  private int outputsSent;

  /** How much has been sent of the last output, if that is text, which may still grow. */
  private int charsSent;

  OutputRelay(Publisher publisher, int executionCount) {
    this.publisher = publisher;
    this.executionCount = executionCount;
    jobs = new LivePicture(publisher);
  }

  /** Sends all but a failure, which belongs with the reply. */
  void relay(CellRun run) {
    List<Output> settled = run.outputs().stream().filter(OutputRelay::keepsItsPlace).toList();
    if (outputsSent > 0 && settled.get(outputsSent - 1) instanceof Output.Printed last) {
      print(new Output.Printed(last.toStandardError(), last.text().substring(charsSent)));
      charsSent = last.text().length();
    }
    settled.subList(outputsSent, settled.size()).forEach(this::send);
    outputsSent = settled.size();
    CellWatch.jobsOf(run).ifPresent(picture -> jobs.show(picture, run.state()));
  }

  void print(Output.Printed printed) {
    if (!printed.text().isEmpty()) {
      String name = printed.toStandardError() ? "stderr" : "stdout";
      publisher.publish("stream", Map.of("name", name, "text", printed.text()));
    }
  }

  private static boolean keepsItsPlace(Output output) {
    return !(output instanceof Output.Failure
        || output instanceof Output.Display(JobsPicture _, var _));
  }

  private void send(Output output) {
    switch (output) {
      case Output.Printed printed -> {
        print(printed);
        charsSent = printed.text().length();
      }
      case Output.Result result ->
          publisher.publish(
              "execute_result",
              Map.of(
                  "execution_count", executionCount,
                  "data", Map.of("text/plain", result.text()),
                  "metadata", Map.of()));
      case Output.Display display ->
          publisher.publish("display_data", DisplayData.of(display.picture()));
      case Output.Foreign foreign ->
          publisher.publish(
              "display_data", Map.of("data", foreign.json().path("data"), "metadata", Map.of()));
      case Output.Failure _ -> {}
    }
  }
}
