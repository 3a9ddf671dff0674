package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.error.Origin;
import dev.kindling.engine.sql.error.QueryException;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser;
import org.jspecify.annotations.Nullable;

/** Runs the generated parser. */
final class Grammar {
  private Grammar() {}

  /** Tries the quick mode, which is enough for nearly all that is right, and then the full one. */
  static <T> T parse(String text, Function<SqlBaseParser, T> rule) {
    if (text.isBlank()) {
      throw QueryException.parse("PARSE_EMPTY_STATEMENT", "There is no SQL to run.");
    }
    var lexer = new SqlBaseLexer(new CaselessText(text));
    lexer.removeErrorListeners();
    var tokens = new CommonTokenStream(lexer);
    tokens.fill();
    if (lexer.has_unclosed_bracketed_comment) {
      throw QueryException.parse(
          "UNCLOSED_BRACKETED_COMMENT", "A comment that starts with /* has no */.");
    }
    var parser = new SqlBaseParser(tokens);
    parser.parameter_substitution_enabled = true;
    parser.removeErrorListeners();
    try {
      parser.setErrorHandler(new BailErrorStrategy());
      parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
      return rule.apply(parser);
    } catch (ParseCancellationException _) {
      parser.reset();
      parser.setErrorHandler(new DefaultErrorStrategy());
      parser.addErrorListener(new FirstError(text));
      parser.getInterpreter().setPredictionMode(PredictionMode.LL);
      return rule.apply(parser);
    }
  }

  private static final class FirstError extends BaseErrorListener {
    private final String text;

    FirstError(String text) {
      this.text = text;
    }

    @Override
    public void syntaxError(
        Recognizer<?, ?> parser,
        Object symbol,
        int line,
        int position,
        String message,
        @Nullable RecognitionException cause) {
      var token = (Token) symbol;
      String place = token.getType() == Token.EOF ? "end of input" : "'" + token.getText() + "'";
      String hint =
          message.startsWith("missing ")
              ? ": " + message.substring(0, message.lastIndexOf(" at "))
              : "";
      throw QueryException.parse(
              "PARSE_SYNTAX_ERROR", "Syntax error at or near " + place + hint + ".")
          .at(new Origin(text, token.getStartIndex(), token.getStopIndex() + 1));
    }
  }
}
