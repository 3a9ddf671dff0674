package dev.kindling.workbench.code;

import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.magic.SqlText;
import dev.kindling.kernel.source.JavaText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Finds the parts of Java or SQL that get a colour. Unfinished code is fine. */
public final class Highlighter {
  /** What a token is. */
  public enum Kind {
    COMMENT,
    STRING,
    MAGIC,
    KEYWORD,
    NUMBER,
    CALL
  }

  /** A coloured part of the text. */
  public record Token(Kind kind, int start, int end) {
    /** The style class that gives it its colour. */
    public String style() {
      return kind.name().toLowerCase(Locale.ROOT);
    }
  }

  private static final Pattern MAGIC = Pattern.compile("%%?\\w++");
  private static final Pattern NUMBER = Pattern.compile("\\d\\w*+(?:\\.\\d\\w*+)?");
  private static final Set<String> CONTEXTUAL_KEYWORDS = Set.of("var", "record", "sealed", "yield");

  private Highlighter() {}

  /** The kind of each coloured token, ordered by position. */
  public static List<Token> tokens(String text) {
    SqlCell sql = SqlCell.of(text).orElse(null);
    if (sql == null) {
      return javaTokens(text);
    }
    List<Token> tokens = javaTokens(text.substring(0, sql.start()));
    for (SqlText.Token token : sql.tokens()) {
      kindOf(token, text)
          .ifPresent(kind -> tokens.add(new Token(kind, token.start(), token.end())));
    }
    return tokens;
  }

  private static Optional<Kind> kindOf(SqlText.Token token, String text) {
    return switch (token.kind()) {
      case COMMENT -> Optional.of(Kind.COMMENT);
      case STRING -> Optional.of(Kind.STRING);
      case NUMBER -> Optional.of(Kind.NUMBER);
      case SYMBOL -> Optional.empty();
      case NAME ->
          token.isKeyword()
              ? Optional.of(Kind.KEYWORD)
              : Optional.of(Kind.CALL).filter(_ -> text.startsWith("(", token.end()));
    };
  }

  private static List<Token> javaTokens(String text) {
    String uncommented = JavaText.withoutComments(text);
    String code = JavaText.codeOnly(text);
    List<Token> tokens = new ArrayList<>();
    addBlanked(Kind.COMMENT, text, uncommented, tokens);
    addBlanked(Kind.STRING, uncommented, code, tokens);
    int position = 0;
    while (position < code.length()) {
      position = addWordAt(position, code, tokens);
    }
    tokens.sort(Comparator.comparingInt(Token::start));
    return tokens;
  }

  /** Tells where to go on. This runs at every keystroke, where one pattern for all is too slow. */
  private static int addWordAt(int start, String code, List<Token> tokens) {
    char first = code.charAt(start);
    if (Character.isJavaIdentifierStart(first)) {
      return addNameAt(start, code, tokens);
    }
    boolean magic = first == '%' && (start == 0 || code.charAt(start - 1) == '\n');
    if (magic || Character.isDigit(first)) {
      Matcher word = (magic ? MAGIC : NUMBER).matcher(code).region(start, code.length());
      if (word.lookingAt()) {
        tokens.add(new Token(magic ? Kind.MAGIC : Kind.NUMBER, start, word.end()));
        return word.end();
      }
    }
    return start + 1;
  }

  private static int addNameAt(int start, String code, List<Token> tokens) {
    int end = start + 1;
    while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
      end++;
    }
    String name = code.substring(start, end);
    if (SourceVersion.isKeyword(name) || CONTEXTUAL_KEYWORDS.contains(name)) {
      tokens.add(new Token(Kind.KEYWORD, start, end));
    } else if (code.startsWith("(", end)) {
      tokens.add(new Token(Kind.CALL, start, end));
    }
    return end;
  }

  private static void addBlanked(Kind kind, String before, String after, List<Token> tokens) {
    int position = 0;
    while (position < before.length()) {
      int start = position;
      while (position < before.length() && before.charAt(position) != after.charAt(position)) {
        position++;
      }
      if (position > start) {
        tokens.add(new Token(kind, start, position));
      }
      position++;
    }
  }
}
