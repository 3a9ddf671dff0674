package dev.kindling.engine.sql.plan;

import java.util.List;

/** How a call is written, given how its arguments are. */
@FunctionalInterface
public interface Notation {
  /** Where it is written. */
  enum Style {
    /** In a generated column name, which leaves out implicit casts. */
    COLUMN_NAME,
    /** In a plan, where columns have their ids. */
    PLAN
  }

  String write(List<String> arguments, Style style);

  static Notation call(String name) {
    return (arguments, _) -> name + "(" + String.join(", ", arguments) + ")";
  }

  static Notation infix(String symbol) {
    return (arguments, _) -> "(" + String.join(" " + symbol + " ", arguments) + ")";
  }
}
