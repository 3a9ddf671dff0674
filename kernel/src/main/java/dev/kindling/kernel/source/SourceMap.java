package dev.kindling.kernel.source;

import dev.kindling.kernel.bytecode.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/** Finds the cell and line behind a stack frame of cell code. Any thread may ask. */
public final class SourceMap {
  /** A class holds several snippets when they are overloads of one method. */
  private final Map<String, List<Span>> spansByClass = new ConcurrentHashMap<>();

  /** A snippet, the source that JShell generated around it, and the place where it starts. */
  public record Placed(Snippet snippet, SnippetWrapper wrapper, Place origin) {}

  /** The lines of a loaded class that hold one snippet. */
  private record Span(int first, int last, Place origin) {
    int distanceTo(int line) {
      return Math.abs(Math.clamp(line, first, last) - line);
    }

    Place placeOf(int line) {
      return new Place(origin.cell(), origin.line() + Math.clamp(line, first, last) - first);
    }
  }

  /**
   * Notes which snippets a class now stands for.
   *
   * @param declarationLine where the loaded class begins, which may be a class that was compiled
   *     under other imports and kept
   */
  public void put(String className, int declarationLine, List<Placed> snippets) {
    spansByClass.put(
        className, snippets.stream().map(placed -> spanOf(placed, declarationLine)).toList());
  }

  private static Span spanOf(Placed placed, int declarationLine) {
    String source = placed.snippet().source();
    String wrapped = placed.wrapper().wrapped();
    // JShell rearranges the head of a snippet, but keeps its lines from there to the end.
    int anchor = lastSignificant(source);
    int wrappedAnchor = placed.wrapper().sourceToWrappedPosition(anchor);
    if (placed.snippet() instanceof MethodSnippet && source.contains("{")) {
      // That position is in the first overload, whichever one this is.
      anchor = source.indexOf('{');
      wrappedAnchor = Math.max(0, wrapped.lastIndexOf(source.substring(anchor).strip()));
    }
    int linesIntoClass =
        JavaText.linesBefore(wrapped, wrappedAnchor)
            - JavaText.linesBefore(wrapped, wrapped.indexOf("class $JShell$"));
    int first = declarationLine + linesIntoClass - JavaText.linesBefore(source, anchor);
    return new Span(
        first, first + JavaText.linesBefore(source, lastSignificant(source)), placed.origin());
  }

  /** The place of a frame, if it is a cell's. Methods that the kernel generated have no lines. */
  private Optional<Place> find(String className, int line) {
    if (line <= 0) {
      return Optional.empty();
    }
    return Names.snippetClassOf(className)
        .map(spansByClass::get)
        .flatMap(
            spans -> spans.stream().min(Comparator.comparingInt(span -> span.distanceTo(line))))
        .map(span -> span.placeOf(line));
  }

  /** The line behind a frame, which may come from another JVM. */
  public Optional<UserLine> lineOf(StackTraceElement frame) {
    return find(frame.getClassName(), frame.getLineNumber())
        .map(place -> new UserLine(place.site(), Optional.of(place.text())));
  }

  /** The place behind a line of the file in which JShell wrapped a snippet. */
  public Optional<Place> findInFile(String file, int line) {
    return find("REPL." + file, line);
  }

  /** The innermost line of a cell on the calling thread's stack. */
  public Optional<Place> caller() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().startsWith("REPL."))
                    .flatMap(frame -> find(frame.getClassName(), frame.getLineNumber()).stream())
                    .findFirst());
  }

  private static int lastSignificant(String source) {
    int position = source.length() - 1;
    while (position > 0
        && (source.charAt(position) == ';' || Character.isWhitespace(source.charAt(position)))) {
      position--;
    }
    return position;
  }
}
