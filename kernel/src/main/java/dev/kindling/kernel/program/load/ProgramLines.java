package dev.kindling.kernel.program.load;

import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.UserLine;
import dev.kindling.profile.event.CallSite;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines of a program. Those of a jar have a place, but no text. */
final class ProgramLines {
  private final ProgramLoader loader;
  private final Optional<CellText> source;

  ProgramLines(ProgramLoader loader, Optional<CellText> source) {
    this.loader = loader;
    this.source = source;
  }

  Optional<CallSite> find(@Nullable String file, int line) {
    return file != null && loader.hasLoadedFrom(file) ? site(file, line) : Optional.empty();
  }

  /** The frame may come from another JVM. */
  Optional<UserLine> lineOf(StackTraceElement frame) {
    String file = frame.getFileName();
    if (file == null || !loader.owns(frame.getClassName())) {
      return Optional.empty();
    }
    return site(file, frame.getLineNumber())
        .map(site -> new UserLine(site, source.map(text -> text.line(site.line()))));
  }

  private Optional<CallSite> site(String file, int line) {
    if (line <= 0) {
      return Optional.empty();
    }
    return source
        .map(text -> text.site(line))
        .or(() -> Optional.of(new CallSite(file, file, line)));
  }
}
