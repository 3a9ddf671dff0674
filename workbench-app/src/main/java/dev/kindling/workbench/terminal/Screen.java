package dev.kindling.workbench.terminal;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.model.Job;
import java.io.PrintStream;
import java.util.List;

/** A command's output, below which progress bars come and go. Any thread may write. */
public final class Screen {
  private static final int LONGEST_PROMPT = 200;

  private final PrintStream out;
  private final PrintStream err;
  private final Device device;
  private List<String> bars = List.of();

  /** What has been printed since the last line's end, or the last of it. */
  private String openLine = "";

  /** A screen that shows bars on standard error, if the device can redraw them. */
  public Screen(PrintStream out, PrintStream err, Device device) {
    this.out = out;
    this.err = err;
    this.device = device;
  }

  /** Writes a line that is no cell's output, to standard error. */
  public void note(String line) {
    print(new Output.Printed(true, line + System.lineSeparator()));
  }

  synchronized void print(Output.Printed printed) {
    replaceBars(List.of());
    String text = printed.text();
    (printed.toStandardError() ? err : out).print(text);
    int lineEnd = text.lastIndexOf('\n');
    String open = lineEnd < 0 ? openLine + text : text.substring(lineEnd + 1);
    openLine = open.substring(Math.max(0, open.length() - LONGEST_PROMPT));
  }

  /** Whether nobody reads the output any more, as after {@code | head}. */
  boolean isUnread() {
    return out.checkError();
  }

  /** Gives the text of an unfinished line to one who will finish it. */
  synchronized String handOverLine() {
    replaceBars(List.of());
    String text = openLine;
    openLine = "";
    return text;
  }

  /** Ends an unfinished line, so that what follows stands apart. */
  synchronized void finishLine() {
    if (!handOverLine().isEmpty() && device.isInteractive()) {
      out.println();
    }
  }

  /** Shows how far these jobs are, unless that would overwrite an unfinished line. */
  void showProgress(List<Job> jobs) {
    int columns = jobs.isEmpty() ? 0 : device.columns();
    List<String> lines = columns == 0 ? List.of() : StageBars.of(jobs, columns - 1);
    synchronized (this) {
      replaceBars(openLine.isEmpty() ? lines : List.of());
    }
  }

  /** The cursor rests below the bars. */
  private void replaceBars(List<String> lines) {
    if (lines.equals(bars)) {
      return;
    }
    var text = new StringBuilder(bars.isEmpty() ? "" : "\r\033[" + bars.size() + "A\033[J");
    lines.forEach(line -> text.append(line).append(System.lineSeparator()));
    err.print(text);
    err.flush();
    bars = lines;
  }
}
