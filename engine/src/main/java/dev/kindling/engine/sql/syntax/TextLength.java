package dev.kindling.engine.sql.syntax;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.Identifiers;

/**
 * The length of a table's column: at most so many characters for VARCHAR, and just as many for
 * CHAR.
 */
public record TextLength(String column, int characters, boolean fixed) {
  public void require(String value) {
    int length = value.codePointCount(0, value.length());
    if (length > characters && value.stripTrailing().codePoints().count() > characters) {
      throw QueryException.runtime(
          "EXCEED_LIMIT_LENGTH",
          Identifiers.quote(column)
              + " takes "
              + characters
              + " characters at most, and got "
              + length
              + ".");
    }
    if (length > characters || (fixed && length < characters)) {
      throw QueryException.notEmbedded(
          "padding or trimming '"
              + value
              + "' to the length of "
              + Identifiers.quote(column)
              + "; declare it as STRING");
    }
  }
}
