package dev.kindling.kernel.shell;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.bytecode.Names;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.Renamer;
import dev.kindling.kernel.source.SourceMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.spi.SPIResolutionException;

/** Explains an exception by the user's own frames, leaving out the engine's and the kernel's. */
final class ExceptionReport {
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

  /** The compiler found it in the kernel's JDK, so it can only be missing from another. */
  private static final Pattern NEWER_JAVA =
      Pattern.compile(
          "NoSuchMethodError: '\\S+ java\\.|NoClassDefFoundError:"
              + " java/|UnsupportedClassVersionError");

  private final SourceMap sourceMap;
  private final Renamer renamer;

  private record Frame(Place place, String method) {
    String describe() {
      return "  at " + place.site().describe() + method + ": " + place.text().strip();
    }
  }

  ExceptionReport(SourceMap sourceMap, Renamer renamer) {
    this.sourceMap = sourceMap;
    this.renamer = renamer;
  }

  Output.Failure of(Throwable thrown) {
    List<String> report = new ArrayList<>();
    List<Output.Mark> marks = new ArrayList<>();
    Set<Frame> shown = new HashSet<>();
    for (Throwable link :
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES).toList()) {
      List<Frame> frames = framesOf(link).filter(shown::add).limit(MAX_FRAMES).toList();
      boolean saidAlready =
          !report.isEmpty()
              && messageOf(thrown).contains(messageOf(link))
              && messageOf(thrown).contains(nameOf(link));
      if (!frames.isEmpty() || !saidAlready) {
        report.addAll(((report.isEmpty() ? "" : "Caused by ") + headline(link)).lines().toList());
        frames.forEach(frame -> report.add(frame.describe()));
      }
      frames.stream().limit(1).forEach(frame -> marks.add(mark(frame.place(), headline(link))));
    }
    if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
      report.add(
          "Variables and shuffles must fit in the kernel's heap. Restart frees it, and"
              + " KINDLING_KERNEL_OPTS=-Xmx8g sets its size.");
    }
    if (report.stream().anyMatch(NEWER_JAVA.asPredicate())) {
      report.add(
          "An executor runs an older Java than the kernel, which lacks this. Code in tasks must"
              + " keep to the executors' Java.");
    }
    return new Output.Failure(nameOf(thrown), messageOf(thrown), report, marks);
  }

  private static Output.Mark mark(Place place, String message) {
    String line = place.text();
    return new Output.Mark(
        place.site(),
        line.length() - line.stripLeading().length(),
        Math.max(1, line.strip().length()),
        message);
  }

  private Stream<Frame> framesOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .flatMap(
            frame ->
                sourceMap
                    .find(frame.getClassName(), frame.getLineNumber())
                    .map(place -> new Frame(place, methodOf(frame)))
                    .stream());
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
    return messageOf(thrown).isEmpty() ? nameOf(thrown) : nameOf(thrown) + ": " + messageOf(thrown);
  }

  private static String nameOf(Throwable thrown) {
    return thrown instanceof SPIResolutionException
        ? "Compile error"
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
