package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.syntax.Term;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** The values for a statement's markers: {@code :name}, or {@code ?} in order. */
public record Parameters(Map<String, Term> named, List<Term> positional) {
  public static final Parameters NONE = new Parameters(Map.of(), List.of());

  Term valueOf(ParserRuleContext marker) {
    String text = marker.getText();
    Term value =
        text.equals("?") ? atPlaceOf(marker) : named.get(text.substring(1).replace("`", ""));
    if (value == null) {
      throw QueryException.analysis(
              "UNBOUND_SQL_PARAMETER", "No value was given for the parameter " + text + ".")
          .at(Words.origin(marker));
    }
    return value;
  }

  private @Nullable Term atPlaceOf(ParserRuleContext marker) {
    ParserRuleContext root = marker;
    while (root.getParent() != null) {
      root = root.getParent();
    }
    int place = marksBefore(root, marker.getStart().getTokenIndex());
    return place < positional.size() ? positional.get(place) : null;
  }

  private static int marksBefore(ParseTree node, int token) {
    if (node instanceof TerminalNode leaf) {
      return leaf.getSymbol().getTokenIndex() < token && leaf.getText().equals("?") ? 1 : 0;
    }
    int marks = 0;
    for (int i = 0; i < node.getChildCount(); i++) {
      marks += marksBefore(node.getChild(i), token);
    }
    return marks;
  }
}
