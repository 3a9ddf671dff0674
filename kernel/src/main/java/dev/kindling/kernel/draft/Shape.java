package dev.kindling.kernel.draft;

import java.util.Map;
import java.util.Optional;

/**
 * What one snippet is, by its syntax alone.
 *
 * @param offset where its code starts, after the modifiers that mean nothing in a cell
 * @param outline what other code needs of it: no method's body, and no initializer but a var's
 * @param declared by name: a variable's type, a method's parameter types, or nothing for a type
 */
record Shape(
    Kind kind,
    int offset,
    String outline,
    Map<String, String> declared,
    Optional<SyntaxError> error) {
  /** The type of a variable that only its initializer tells. */
  static final String INFERRED = "var";

  /** The kinds of snippet. */
  enum Kind {
    IMPORT,
    VARIABLE,
    METHOD,
    TYPE,
    STATEMENT,
    EXPRESSION
  }

  /** The first mistake, at a position in the snippet. */
  record SyntaxError(int position, String message) {}
}
