package dev.kindling.profile.report;

import dev.kindling.profile.spark.Application;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What is known of the event log that a profile was read from.
 *
 * @param damagedLines how many lines were skipped since they held no whole event
 * @param unknownEvents how many events of each unknown kind were skipped
 * @param gaps what else is missing, in sentences
 */
public record LogFacts(
    Application application,
    State state,
    long damagedLines,
    Map<String, Long> unknownEvents,
    List<String> gaps) {
  private static final int MOST_NAMES = 3;

  /** How much of the application the log covers. */
  public enum State {
    /** There is more in the file than has been read so far. */
    BEING_READ,
    IN_PROGRESS,
    /** The log is no longer written, and has no end of the application. */
    CUT_SHORT,
    COMPLETE
  }

  /** All that a reader should know before trusting the figures, in sentences. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (state == State.CUT_SHORT) {
      caveats.add("The log is cut short: it stops before the application's end.");
    }
    if (damagedLines > 0) {
      caveats.add(
          "Skipped " + damagedLines + (damagedLines == 1 ? " damaged line." : " damaged lines."));
    }
    if (!unknownEvents.isEmpty()) {
      caveats.add(describeUnknown());
    }
    caveats.addAll(gaps);
    if (application.attempts() > 1) {
      caveats.add(
          "The figures cover "
              + application.attempts()
              + " attempts. Job and stage ids count on from one to the next.");
    }
    return caveats;
  }

  private String describeUnknown() {
    long count = unknownEvents.values().stream().mapToLong(Long::longValue).sum();
    String names =
        unknownEvents.keySet().stream()
            .limit(MOST_NAMES)
            .map(name -> name.substring(name.lastIndexOf('.') + 1))
            .collect(Collectors.joining(", "));
    return "Skipped "
        + count
        + (count == 1 ? " unknown event: " : " unknown events: ")
        + names
        + (unknownEvents.size() > MOST_NAMES ? " and others." : ".");
  }
}
