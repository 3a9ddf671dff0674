package dev.kindling.kernel.shell;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.bytecode.Names;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.kernel.source.UserLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.spi.SPIResolutionException;

/** Explains an exception by the user's own frames, leaving out the engine's and the kernel's. */
public final class ExceptionReport {
  private static final int MAX_FRAMES = 12;
  private static final int MAX_CAUSES = 8;
  private static final int MAX_MESSAGE_LENGTH = 4_000;

  /** How a helpful NullPointerException speaks of the holder of a variable. */
  private static final Pattern HOLDER =
      Pattern.compile(
          "(?:the return value of )?\"REPL\\.\\$Variable\\$\\d+\\.(?:get\\([^)]*\\)|value)\"");

  /** Spark pastes an executor's stack trace into its message, and gives it as the cause too. */
  private static final Pattern PASTED_TRACE =
      Pattern.compile("(?s)\\R(?:\\tat |\\s*Driver stacktrace:).*");

  /** A task lacks what the kernel's JDK has. */
  private static final Pattern NEWER_JAVA =
      Pattern.compile(
          "(?s)SparkException.*(?:NoSuchMethodError: '\\S+ java\\."
              + "|NoClassDefFoundError: java/|UnsupportedClassVersionError)");

  private final Function<StackTraceElement, Optional<UserLine>> lines;
  private final Renamer renamer;

  private record Frame(UserLine line, String method) {
    String describe() {
      String code = line.text().map(text -> ": " + text.strip()).orElse("");
      return "  at " + line.site().describe() + method + code;
    }

    Optional<Output.Mark> mark(String message) {
      return line.text()
          .map(
              text -> {
                int indent = text.length() - text.stripLeading().length();
                return new Output.Mark(
                    line.site(), indent, Math.max(1, text.strip().length()), message);
              });
    }
  }

  /** An exception or one of its causes, with those of its frames that no earlier one has. */
  private record Link(Throwable thrown, List<Frame> frames) {
    Optional<Output.Mark> mark(String message) {
      return frames.stream().findFirst().flatMap(frame -> frame.mark(message));
    }
  }

  /** Reports with the frames for which there is a line. */
  public ExceptionReport(Function<StackTraceElement, Optional<UserLine>> lines, Renamer renamer) {
    this.lines = lines;
    this.renamer = renamer;
  }

  /** An exception and then its causes, as many as a report shows. */
  public static List<Throwable> chainOf(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES).toList();
  }

  /** The exception in its own words and those of its causes. */
  public Output.Failure of(Throwable thrown) {
    String message = messageOf(thrown);
    List<String> report = new ArrayList<>();
    List<Output.Mark> marks = new ArrayList<>();
    for (Link link : linksOf(thrown)) {
      String headline = headline(link.thrown());
      boolean saidAlready =
          headline(thrown).contains(messageOf(link.thrown()))
              && headline(thrown).contains(nameOf(link.thrown()));
      if (report.isEmpty()) {
        headline.lines().forEach(report::add);
      } else if (!link.frames().isEmpty() || !saidAlready) {
        ("Caused by " + headline).lines().forEach(report::add);
      }
      link.frames().forEach(frame -> report.add(frame.describe()));
      link.mark(headline).ifPresent(marks::add);
    }
    adviceOn(thrown, String.join("\n", report)).ifPresent(report::add);
    return new Output.Failure(nameOf(thrown), message, report, marks);
  }

  /** The exception's frames under better words than its own. */
  public Output.Failure reworded(Throwable thrown, String name, String message) {
    List<String> report = new ArrayList<>(List.of(name + ": " + message));
    List<Output.Mark> marks = new ArrayList<>();
    for (Link link : linksOf(thrown)) {
      link.frames().forEach(frame -> report.add(frame.describe()));
      link.mark(message).ifPresent(marks::add);
    }
    return new Output.Failure(name, message, report, marks);
  }

  private static Optional<String> adviceOn(Throwable thrown, String report) {
    if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
      return Optional.of(
          "Variables, and what a function holds, must fit in the kernel's heap. Restart frees it,"
              + " and KINDLING_KERNEL_OPTS=-Xmx8g sets its size.");
    }
    if (report.contains("field offset on a record class")) {
      return Optional.of(
          "Spark's Kryo cannot write a record. Use a class, or Spark's default serializer.");
    }
    if (NEWER_JAVA.matcher(report).find()) {
      return Optional.of(
          "An executor runs an older Java than the kernel, which lacks this. Code in tasks must"
              + " keep to the executors' Java.");
    }
    return Optional.empty();
  }

  private List<Link> linksOf(Throwable thrown) {
    Set<Frame> shown = new HashSet<>();
    List<Link> links = new ArrayList<>();
    for (Throwable each : chainOf(thrown)) {
      links.add(new Link(each, framesOf(each).filter(shown::add).limit(MAX_FRAMES).toList()));
    }
    return links;
  }

  private Stream<Frame> framesOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .flatMap(
            frame -> lines.apply(frame).map(line -> new Frame(line, methodOf(frame))).stream());
  }

  private static String methodOf(StackTraceElement frame) {
    String method = frame.getMethodName().replace(Names.UNSCOPED_SUFFIX, "");
    boolean unnamed =
        method.startsWith(Names.SNIPPET_BODY)
            || method.startsWith("lambda$")
            || method.startsWith("<");
    return unnamed ? "" : ", in " + method;
  }

  private String headline(Throwable thrown) {
    String message = messageOf(thrown);
    return message.isEmpty() ? nameOf(thrown) : nameOf(thrown) + ": " + message;
  }

  private static String nameOf(Throwable thrown) {
    return thrown instanceof SPIResolutionException
        ? CellFailure.COMPILE_ERROR
        : thrown.getClass().getSimpleName();
  }

  private String messageOf(Throwable thrown) {
    if (thrown instanceof SPIResolutionException) {
      return "this code uses a name that is not declared yet";
    }
    String message =
        PASTED_TRACE.matcher(requireNonNullElse(thrown.getMessage(), "")).replaceAll("");
    String cut =
        message.length() > MAX_MESSAGE_LENGTH
            ? message.substring(0, MAX_MESSAGE_LENGTH) + "…"
            : message;
    return renamer.restore(HOLDER.matcher(cut).replaceAll("a cell variable"));
  }
}
