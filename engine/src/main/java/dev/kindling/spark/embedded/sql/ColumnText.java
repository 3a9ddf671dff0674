package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.syntax.TermText;
import dev.kindling.engine.sql.type.Atomic;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes a column as Spark's API prints it, with operators before their arguments. */
public final class ColumnText {
  private static final Map<String, String> SPELLINGS =
      Map.of("not", "!", "isnull", "isNull", "isnotnull", "isNotNull");

  private ColumnText() {}

  public static String of(Term term) {
    return switch (term) {
      case Term.Resolved(Literal literal) when literal.value() instanceof String text ->
          "'" + text + "'";
      case Term.Resolved(Literal literal) when literal.type() == Atomic.LONG ->
          literal.value() + "L";
      case Term.Call call when call.origin() == null -> call(call);
      case Term.As alias -> of(alias.value()) + " AS " + String.join(", ", alias.names());
      default -> TermText.PLAIN.write(term);
    };
  }

  private static String call(Term.Call call) {
    List<String> arguments = call.arguments().stream().map(ColumnText::of).toList();
    return call.function().equals("when")
        ? cases(arguments)
        : SPELLINGS.getOrDefault(call.function(), call.function())
            + "("
            + String.join(", ", arguments)
            + ")";
  }

  private static String cases(List<String> parts) {
    var text = new StringJoiner(" ", "CASE ", " END");
    for (int next = 0; next + 1 < parts.size(); next += 2) {
      text.add("WHEN " + parts.get(next) + " THEN " + parts.get(next + 1));
    }
    if (parts.size() % 2 != 0) {
      text.add("ELSE " + parts.getLast());
    }
    return text.toString();
  }
}
