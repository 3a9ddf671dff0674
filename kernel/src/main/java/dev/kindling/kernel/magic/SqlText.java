package dev.kindling.kernel.magic;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads SQL only as far as it takes to colour, split and complete it. Unfinished text is fine. */
public final class SqlText {
  /** The words that queries are mostly made of. */
  public static final List<String> KEYWORDS =
      List.of(
          """
          ALL ANALYZE AND ANTI AS ASC BETWEEN BY CACHE CASE CAST CLUSTER CREATE CROSS CUBE CURRENT DESC
          DESCRIBE DISTINCT DISTRIBUTE DROP ELSE END ESCAPE EXCEPT EXISTS EXPLAIN EXTENDED FALSE FILTER
          FOLLOWING FOR FORMATTED FROM FULL GROUP GROUPING HAVING IF ILIKE IN INNER INSERT INTERSECT
          INTERVAL INTO IS JOIN LATERAL LEFT LIKE LIMIT NATURAL NOT NULL NULLS OFFSET ON OR ORDER OUTER
          OVER OVERWRITE PARTITION PIVOT PRECEDING QUALIFY RECURSIVE REPLACE RESET RIGHT RLIKE ROLLUP
          ROW ROWS SELECT SEMI SET SETS SHOW SORT TABLE TABLES TEMP TEMPORARY THEN TRUE UNBOUNDED
          UNCACHE UNION UNPIVOT USE USING VALUES VIEW WHEN WHERE WINDOW WITH\
          """
              .split("\\s+"));

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<COMMENT>--[^\\n]*+|/\\*)"
              + "|(?<STRING>[rR]'[^']*+'?|[rR]\"[^\"]*+\"?"
              + "|'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?)"
              + "|(?<NUMBER>\\d\\w*+(?:\\.\\d\\w*+)?)"
              + "|(?<NAME>[\\p{L}_][\\p{L}\\w]*+|`(?:[^`]++|``)*+`?)"
              + "|(?<SYMBOL>\\S)",
          Pattern.DOTALL);
  private static final Pattern COMMENT_EDGE = Pattern.compile("/\\*|\\*/");

  /** What a token is. */
  public enum Kind {
    COMMENT,
    STRING,
    NUMBER,
    NAME,
    SYMBOL
  }

  /** A token, and where it starts in the whole text. */
  public record Token(Kind kind, String text, int start) {
    public int end() {
      return start + text.length();
    }

    /** Whether it is this word, in any case, or this symbol. */
    public boolean is(String word) {
      return text.equalsIgnoreCase(word);
    }

    public boolean isKeyword() {
      return KEYWORDS.contains(text.toUpperCase(Locale.ROOT));
    }
  }

  private SqlText() {}

  /** The tokens from a position on. */
  public static List<Token> tokens(String text, int from) {
    List<Token> tokens = new ArrayList<>();
    Matcher next = TOKEN.matcher(text);
    for (int at = from; next.find(at); at = tokens.getLast().end()) {
      Kind kind =
          Stream.of(Kind.values())
              .filter(each -> next.start(each.name()) >= 0)
              .findFirst()
              .orElseThrow();
      int end = next.group().equals("/*") ? endOfComment(text, next.end()) : next.end();
      tokens.add(new Token(kind, text.substring(next.start(), end), next.start()));
    }
    return tokens;
  }

  /** Comments nest. */
  private static int endOfComment(String text, int inside) {
    Matcher edge = COMMENT_EDGE.matcher(text).region(inside, text.length());
    int depth = 1;
    while (depth > 0 && edge.find()) {
      depth += edge.group().equals("/*") ? 1 : -1;
    }
    return depth == 0 ? edge.end() : text.length();
  }
}
