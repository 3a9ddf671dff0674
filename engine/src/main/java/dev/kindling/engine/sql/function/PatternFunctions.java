package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.STRING;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.LikePattern;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** LIKE, and regular expressions, which are Java's. */
final class PatternFunctions extends Family {
  private static final ArrayOf TEXTS = new ArrayOf(Atomic.STRING, false);

  PatternFunctions() {
    tests();
    searches();
  }

  private void tests() {
    define(
            "like(text, pattern[, escape])",
            "Whether the text fits a pattern, in which `_` is any character and `%` any run of"
                + " them.")
        .takes(STRING, STRING)
        .optional(STRING)
        .binds(call -> like(call.written(PatternFunctions::writeLike), UnaryOperator.identity()));
    define("ilike(text, pattern[, escape])", "As `like`, in upper or lower case.")
        .takes(STRING, STRING)
        .optional(STRING)
        .written((arguments, style) -> Notation.call("ilike").write(arguments.subList(0, 2), style))
        .binds(call -> like(call, text -> text.toLowerCase(Locale.ROOT)));
    define("rlike(text, regex)", "Whether the regular expression matches somewhere in the text.")
        .alias("regexp", "regexp_like")
        .takes(STRING, STRING)
        .binds(
            call ->
                call.written(Notation.call(call.name().toUpperCase(Locale.ROOT)))
                    .rows(Atomic.BOOLEAN, args -> matcher(args).find()));
  }

  private void searches() {
    define("regexp_extract(text, regex[, group])", "A group of the first match, or an empty text.")
        .takes(STRING, STRING)
        .optional(INT, Literal.of(1))
        .rows(Atomic.STRING, PatternFunctions::regexpExtract);
    define("regexp_extract_all(text, regex[, group])", "A group of every match.")
        .takes(STRING, STRING)
        .optional(INT, Literal.of(1))
        .rows(
            TEXTS.asNullable(),
            args -> matcher(args).results().map(match -> group(match, args.integer(2))).toList());
    define(
            "regexp_replace(text, regex, replacement[, position])",
            "The text with every match replaced.")
        .takes(STRING, STRING, STRING)
        .optional(INT, Literal.of(1))
        .binds(PatternFunctions::bindReplace);
    define("regexp_count(text, regex)", "The number of matches.")
        .takes(STRING, STRING)
        .rows(Atomic.INT, args -> matcher(args).results().count());
    define("regexp_substr(text, regex)", "The first match, or NULL.")
        .takes(STRING, STRING)
        .nullable()
        .rows(Atomic.STRING, PatternFunctions::regexpSubstr);
    define("regexp_instr(text, regex)", "Where the first match starts, counted from 1, or 0.")
        .takes(STRING, STRING)
        .optional(INT, Literal.of(0))
        .rows(Atomic.INT, PatternFunctions::regexpInstr);
    define(
            "split(text, regex[, limit])",
            "The pieces between matches, and at most `limit` if that is positive.")
        .takes(STRING, STRING)
        .optional(INT, Literal.of(-1))
        .rows(TEXTS, PatternFunctions::split);
  }

  static Pattern compile(String regex) {
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw Failures.invalidParameter(
          "PATTERN", "'" + regex + "' is no regular expression: " + e.getDescription() + ".");
    }
  }

  private static Matcher matcher(Args args) {
    return args.prepared(1, regex -> compile(regex).matcher("")).reset(args.text(0));
  }

  private static Expr like(Call call, UnaryOperator<String> folding) {
    Object given = call.size() > 2 ? call.constant(2) : "\\";
    if (!(given instanceof String escape) || escape.length() != 1) {
      throw QueryException.analysis("INVALID_ESCAPE_CHAR", "The escape must be one character.");
    }
    return call.rows(
        Atomic.BOOLEAN,
        args ->
            args.prepared(
                    1, pattern -> LikePattern.compile(folding.apply(pattern), escape.charAt(0)))
                .test(folding.apply(args.text(0))));
  }

  private static String writeLike(List<String> arguments, Notation.Style style) {
    boolean escapes = arguments.size() > 2 && !arguments.get(2).equals("\\");
    return arguments.get(0)
        + " LIKE "
        + arguments.get(1)
        + (escapes ? " ESCAPE '" + arguments.get(2) + "'" : "");
  }

  private static String group(MatchResult match, int group) {
    if (group < 0 || group > match.groupCount()) {
      throw Failures.invalidParameter(
          "REGEX_GROUP_INDEX",
          "The regular expression has groups 0 to "
              + match.groupCount()
              + ", but no group "
              + group
              + ".");
    }
    return Objects.requireNonNullElse(match.group(group), "");
  }

  private static String replace(Args args) {
    String text = args.text(0);
    int start = args.integer(3) - 1;
    if (start > 0 && start >= text.length()) {
      return text;
    }
    Matcher matcher = matcher(args).region(start, text.length());
    var result = new StringBuilder();
    try {
      while (matcher.find()) {
        matcher.appendReplacement(result, args.text(2));
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw QueryException.runtime(
          "INVALID_REGEXP_REPLACE",
          "'" + args.text(2) + "' cannot replace a match: " + e.getMessage() + ".");
    }
    return matcher.appendTail(result).toString();
  }

  private static List<String> split(Args args) {
    String text = args.text(0);
    int limit = args.integer(2);
    if (args.text(1).isEmpty() && !text.isEmpty()) {
      List<String> characters = text.codePoints().mapToObj(Character::toString).toList();
      if (limit <= 0 || limit >= characters.size()) {
        return characters;
      }
      return Trees.concat(
          characters.subList(0, limit - 1),
          List.of(text.substring(text.offsetByCodePoints(0, limit - 1))));
    }
    return List.of(
        args.prepared(1, PatternFunctions::compile).split(text, limit == 0 ? -1 : limit));
  }

  private static Object regexpExtract(Args args) {
    Matcher matcher = matcher(args);
    return matcher.find() ? group(matcher, args.integer(2)) : "";
  }

  private static Expr bindReplace(Call call) {
    if (call.constant(3) instanceof Long position && position < 1) {
      throw call.mismatch("VALUE_OUT_OF_RANGE", "the position starts at 1");
    }
    return call.rows(Atomic.STRING, PatternFunctions::replace);
  }

  private static @Nullable Object regexpSubstr(Args args) {
    Matcher matcher = matcher(args);
    return matcher.find() && !matcher.group().isEmpty() ? matcher.group() : null;
  }

  private static Object regexpInstr(Args args) {
    Matcher matcher = matcher(args);
    return matcher.find() ? matcher.start() + 1 : 0;
  }
}
