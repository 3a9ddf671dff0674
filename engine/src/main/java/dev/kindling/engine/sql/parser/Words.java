package dev.kindling.engine.sql.parser;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.sql.error.Origin;
import dev.kindling.engine.sql.error.QueryException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ErrorCapturingIdentifierContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ErrorIdentContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierListContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IntegerValueContext;
import org.jspecify.annotations.Nullable;

/** Reads names and strings out of a parse tree, and knows where its nodes stand. */
final class Words {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\(?:u(\\p{XDigit}{4})|U(\\p{XDigit}{8})|([01][0-7]{2})|(.))|''|\"\"", Pattern.DOTALL);
  private static final Map<String, String> ESCAPED =
      Map.of(
          "0", "\0", "b", "\b", "n", "\n", "r", "\r", "t", "\t", "Z", "\u001A", "%", "\\%", "_",
          "\\_");

  private Words() {}

  static Origin origin(ParserRuleContext node) {
    String query = ((CaselessText) node.getStart().getInputStream()).text();
    Token last = requireNonNullElse(node.getStop(), node.getStart());
    return new Origin(query, node.getStart().getStartIndex(), last.getStopIndex() + 1);
  }

  static QueryException error(ParserRuleContext node, String condition, String reason) {
    return QueryException.parse(condition, reason).at(origin(node));
  }

  static QueryException notEmbedded(ParserRuleContext node, String what) {
    return QueryException.notEmbedded(what).at(origin(node));
  }

  /** Refuses an optional clause, if it is there. */
  static void refuse(@Nullable ParserRuleContext clause, String what) {
    if (clause != null) {
      throw notEmbedded(clause, what);
    }
  }

  static String capitals(ParseTree node) {
    return node.getText().toUpperCase(Locale.ROOT);
  }

  static String lowerCase(Token token) {
    return token.getText().toLowerCase(Locale.ROOT);
  }

  static String name(ParserRuleContext identifier) {
    if (identifier instanceof ErrorCapturingIdentifierContext whole
        && whole.errorCapturingIdentifierExtra() instanceof ErrorIdentContext) {
      throw error(
          whole,
          "INVALID_IDENTIFIER",
          "A name with a hyphen needs back quotes: `" + whole.getText() + "`.");
    }
    String text = identifier.getText();
    if (text.startsWith("`")) {
      return text.substring(1, text.length() - 1).replace("``", "`");
    }
    if (text.endsWith(")")) {
      throw notEmbedded(identifier, "the IDENTIFIER clause in this place");
    }
    if (text.chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
      throw error(
          identifier,
          "INVALID_IDENTIFIER",
          "A name with letters beyond ASCII needs back quotes: `" + text + "`.");
    }
    return text;
  }

  static List<String> names(List<? extends ParserRuleContext> identifiers) {
    return identifiers.stream().map(Words::name).toList();
  }

  static List<String> names(@Nullable IdentifierListContext list) {
    return list == null ? List.of() : names(list.identifierSeq().ident);
  }

  static int integer(IntegerValueContext value) {
    try {
      return Integer.parseInt(value.getText());
    } catch (NumberFormatException _) {
      throw error(
          value,
          "INVALID_NUMERIC_LITERAL_RANGE",
          value.getText() + " must be a whole number that fits an INT.");
    }
  }

  /** The value of one quoted string. */
  static String unquoted(String literal) {
    if (Character.toLowerCase(literal.charAt(0)) == 'r') {
      return literal.substring(2, literal.length() - 1);
    }
    char quote = literal.charAt(0);
    return ESCAPE
        .matcher(literal.substring(1, literal.length() - 1))
        .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape, quote)));
  }

  private static String unescaped(MatchResult escape, char quote) {
    String hex = escape.group(1) != null ? escape.group(1) : escape.group(2);
    if (hex != null) {
      int codePoint = Integer.parseUnsignedInt(hex, 16);
      return Character.isValidCodePoint(codePoint)
          ? Character.toString(codePoint)
          : escape.group().substring(1);
    }
    if (escape.group(3) != null) {
      return Character.toString(Integer.parseInt(escape.group(3), 8));
    }
    if (escape.group(4) != null) {
      return ESCAPED.getOrDefault(escape.group(4), escape.group(4));
    }
    return escape.group().charAt(0) == quote ? String.valueOf(quote) : escape.group();
  }
}
