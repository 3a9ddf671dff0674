package dev.kindling.kernel.source;

import dev.kindling.kernel.bytecode.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/** Finds the cell and line behind a stack frame of cell code. Any thread may ask. */
public final class SourceMap {
  /** A class holds several snippets when they are overloads of one method. */
  private final Map<String, List<Span>> spansByClass = new ConcurrentHashMap<>();

  /** The lines of a class's generated source that hold one snippet, which starts at a place. */
  private record Span(String snippetName, int first, int last, Place origin) {
    int distanceTo(int line) {
      return Math.abs(Math.clamp(line, first, last) - line);
    }

    Place placeOf(int line) {
      return new Place(origin.cell(), origin.line() + Math.clamp(line, first, last) - first);
    }
  }

  /** Notes where a snippet lies in a class that is being loaded. */
  public void add(Snippet snippet, SnippetWrapper wrapper, Place origin) {
    String source = snippet.source();
    String wrapped = wrapper.wrapped();
    // JShell rearranges the head of a snippet, but keeps its lines from there to the end.
    int anchor = lastSignificant(source);
    int wrappedAnchor = wrapper.sourceToWrappedPosition(anchor);
    if (snippet instanceof MethodSnippet && source.contains("{")) {
      // That position is in the first overload, whichever one this is.
      anchor = source.indexOf('{');
      wrappedAnchor = Math.max(0, wrapped.lastIndexOf(source.substring(anchor).strip()));
    }
    int first =
        JavaText.linesBefore(wrapped, wrappedAnchor) + 1 - JavaText.linesBefore(source, anchor);
    var span =
        new Span(
            nameOf(snippet),
            first,
            first + JavaText.linesBefore(source, lastSignificant(source)),
            origin);
    spansByClass.merge(
        wrapper.fullClassName(),
        List.of(span),
        (known, added) -> Stream.concat(known.stream(), added.stream()).toList());
  }

  /** Notes that a snippet whose class was kept now comes from another run of a cell. */
  public void move(Snippet snippet, String className, Place origin) {
    int lineEnds = JavaText.linesBefore(snippet.source(), lastSignificant(snippet.source()));
    UnaryOperator<Span> moved =
        span ->
            span.snippetName().equals(nameOf(snippet))
                ? new Span(span.snippetName(), span.first(), span.first() + lineEnds, origin)
                : span;
    spansByClass.computeIfPresent(className, (_, spans) -> spans.stream().map(moved).toList());
  }

  /** The place of a frame, if it is a cell's. Methods that the kernel generated have no lines. */
  public Optional<Place> find(String className, int line) {
    if (line <= 0) {
      return Optional.empty();
    }
    return Names.snippetClassOf(className)
        .map(spansByClass::get)
        .flatMap(
            spans -> spans.stream().min(Comparator.comparingInt(span -> span.distanceTo(line))))
        .map(span -> span.placeOf(line));
  }

  /** The innermost line of a cell on the calling thread's stack. */
  public Optional<Place> caller() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().startsWith("REPL."))
                    .map(frame -> find(frame.getClassName(), frame.getLineNumber()))
                    .filter(Optional::isPresent)
                    .map(Optional::get)
                    .findFirst());
  }

  private static String nameOf(Snippet snippet) {
    return snippet instanceof MethodSnippet method ? method.parameterTypes() : "";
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
