package dev.kindling.kernel.program.load;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.profile.event.CallSite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Explains what a program threw by the program's own frames. */
final class ProgramReport {
  private static final int MAX_FRAMES = 12;
  private static final int MAX_CAUSES = 8;
  private static final int MAX_MESSAGE_LENGTH = 4_000;

  /** Spark pastes an executor's stack trace into its message, and gives it as the cause too. */
  private static final Pattern PASTED_TRACE =
      Pattern.compile("(?s)\\R(?:\\tat |\\s*Driver stacktrace:).*");

  private final ProgramLines lines;
  private final Renamer renamer;

  private record Frame(CallSite site, String method) {}

  ProgramReport(ProgramLines lines, Renamer renamer) {
    this.lines = lines;
    this.renamer = renamer;
  }

  Output.Failure of(Throwable thrown) {
    List<Throwable> chain =
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES).toList();
    Optional<String> missing =
        chain.stream().flatMap(link -> MissingApi.in(link, renamer).stream()).findFirst();
    String name = missing.isPresent() ? MissingApi.NAME : thrown.getClass().getSimpleName();
    String message = missing.orElseGet(() -> messageOf(thrown));

    List<String> report = new ArrayList<>(headline(name, message).lines().toList());
    List<Output.Mark> marks = new ArrayList<>();
    Set<Frame> shown = new HashSet<>();
    for (Throwable link : chain) {
      List<Frame> frames = framesOf(link).filter(shown::add).limit(MAX_FRAMES).toList();
      String headline = headline(link.getClass().getSimpleName(), messageOf(link));
      boolean isNews = !frames.isEmpty() || !message.contains(headline);
      if (missing.isEmpty() && !link.equals(thrown) && isNews) {
        report.addAll(("Caused by " + headline).lines().toList());
      }
      frames.forEach(frame -> report.add(describe(frame)));
      if (!frames.isEmpty()) {
        mark(frames.getFirst().site(), missing.orElse(headline)).ifPresent(marks::add);
      }
    }
    return new Output.Failure(name, message, report, marks);
  }

  private Stream<Frame> framesOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .flatMap(
            frame ->
                lines.find(frame).map(site -> new Frame(site, frame.getMethodName())).stream());
  }

  private String describe(Frame frame) {
    boolean unnamed = frame.method().startsWith("lambda$") || frame.method().startsWith("<");
    return "  at "
        + frame.site().describe()
        + (unnamed ? "" : ", in " + frame.method())
        + lines.textOf(frame.site()).map(text -> ": " + text.strip()).orElse("");
  }

  private Optional<Output.Mark> mark(CallSite site, String message) {
    return lines
        .textOf(site)
        .map(
            text -> {
              int indent = text.length() - text.stripLeading().length();
              return new Output.Mark(site, indent, Math.max(1, text.strip().length()), message);
            });
  }

  private String messageOf(Throwable thrown) {
    String message =
        PASTED_TRACE.matcher(requireNonNullElse(thrown.getMessage(), "")).replaceAll("");
    boolean tooLong = message.length() > MAX_MESSAGE_LENGTH;
    return renamer.restore(tooLong ? message.substring(0, MAX_MESSAGE_LENGTH) + "…" : message);
  }

  private static String headline(String name, String message) {
    return message.isEmpty() ? name : name + ": " + message;
  }
}
