package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.syntax.WindowSyntax;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FrameBoundContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowDefContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowFrameContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowRefContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowSpecContext;

/** Reads what follows OVER. */
record WindowReader(TermReader terms) {
  WindowSyntax read(WindowSpecContext written) {
    WindowDefContext window = definition(written);
    List<Term> keys = terms.readAll(window.partition);
    WindowFrameContext frame = window.windowFrame();
    if (frame == null) {
      return new WindowSyntax(keys, terms.orders(window.sortItem()), null);
    }
    WindowSyntax.End upper = frame.end == null ? WindowSyntax.Fixed.CURRENT_ROW : end(frame.end);
    return new WindowSyntax(
        keys,
        terms.orders(window.sortItem()),
        new WindowSyntax.Extent(frame.ROWS() != null, end(frame.start), upper));
  }

  private WindowDefContext definition(WindowSpecContext written) {
    Map<String, WindowSpecContext> named = new HashMap<>(terms.queries().windows());
    WindowSpecContext window = written;
    while (window instanceof WindowRefContext reference) {
      String name = Words.name(reference.name);
      // Removing it ends a cycle of names.
      window = named.remove(name.toLowerCase(Locale.ROOT));
      if (window == null) {
        throw QueryException.analysis(
                "MISSING_WINDOW_SPECIFICATION", "No WINDOW clause defines " + name + ".")
            .at(Words.origin(reference));
      }
    }
    return (WindowDefContext) window;
  }

  private WindowSyntax.End end(FrameBoundContext bound) {
    if (bound.expression() != null) {
      return new WindowSyntax.Away(terms.read(bound.expression()), bound.PRECEDING() != null);
    }
    if (bound.UNBOUNDED() == null) {
      return WindowSyntax.Fixed.CURRENT_ROW;
    }
    return bound.PRECEDING() != null
        ? WindowSyntax.Fixed.UNBOUNDED_PRECEDING
        : WindowSyntax.Fixed.UNBOUNDED_FOLLOWING;
  }
}
