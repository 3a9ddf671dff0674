package dev.kindling.kernel.magic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A cell in which all that follows {@code %%sql} is SQL.
 *
 * @param start the position after that word
 */
public record SqlCell(String source, int start) {
  /** The text between two semicolons, and where it starts in the cell. */
  public record Statement(String text, int start) {
    /** Its tokens but for comments, with their positions in the statement. */
    public List<SqlText.Token> words() {
      return SqlText.tokens(text, 0).stream()
          .filter(token -> token.kind() != SqlText.Kind.COMMENT)
          .toList();
    }

    public int end() {
      return start + text.length();
    }
  }

  /** The cell with this source, if it is one of SQL. */
  public static Optional<SqlCell> of(String source) {
    return Magic.atTopOf(source).stream()
        .filter(Magic::isSql)
        .findFirst()
        .map(magic -> new SqlCell(source, magic.start() + Magic.SQL.length()));
  }

  public List<SqlText.Token> tokens() {
    return SqlText.tokens(source, start);
  }

  /** The statements that hold more than comments. */
  public List<Statement> statements() {
    return parts().stream().filter(part -> !part.words().isEmpty()).toList();
  }

  /** The statement, which may still be empty, around a position. */
  public Statement statementAt(int position) {
    return parts().stream().filter(part -> position <= part.end()).findFirst().orElseThrow();
  }

  private List<Statement> parts() {
    List<Statement> parts = new ArrayList<>();
    int from = start;
    for (SqlText.Token token : tokens()) {
      // A script has semicolons of its own.
      if (token.is("BEGIN")
          && new Statement(source.substring(from, token.start()), from).words().isEmpty()) {
        break;
      }
      if (token.is(";")) {
        parts.add(new Statement(source.substring(from, token.start()), from));
        from = token.end();
      }
    }
    parts.add(new Statement(source.substring(from), from));
    return parts;
  }
}
