package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.LONG;
import static dev.kindling.engine.sql.function.Param.STRING;
import static dev.kindling.engine.sql.function.Param.TEXT_OR_BYTES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.Texts;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.ObjectVector;
import dev.kindling.engine.sql.vector.Vector;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Functions of texts. Many also take bytes, which they read as a text of one character for each
 * byte.
 */
final class StringFunctions extends Family {
  /** With more, copying the text so far for each part costs more than a builder. */
  private static final int FEW_PARTS = 3;

  private static final Param TEXTS = Param.of(new ArrayOf(Atomic.STRING, true));

  StringFunctions() {
    cases();
    pieces();
    joins();
    searches();
    edges();
    edits();
    measures();
  }

  private void cases() {
    define("upper(text)", "The text in upper case.")
        .alias("ucase")
        .takes(STRING)
        .rows(args -> args.text(0).toUpperCase(Locale.ROOT));
    define("lower(text)", "The text in lower case.")
        .alias("lcase")
        .takes(STRING)
        .rows(args -> args.text(0).toLowerCase(Locale.ROOT));
    define("initcap(text)", "The text with just the first letter of each word in upper case.")
        .takes(STRING)
        .rows(args -> Texts.capitalizeWords(args.text(0)));
  }

  private void pieces() {
    define(
            "substring(text, position[, length])",
            "The part from a position on, counted from 1, or from the end if negative.")
        .alias("substr")
        .takes(TEXT_OR_BYTES, INT)
        .optional(INT, Literal.of(Integer.MAX_VALUE))
        .rows(
            args ->
                likeFirst(
                    args, Texts.substring(characters(args, 0), args.integer(1), args.integer(2))));
    define("left(text, length)", "The first characters.")
        .takes(TEXT_OR_BYTES, INT)
        .rows(args -> likeFirst(args, Texts.substring(characters(args, 0), 1, args.integer(1))));
    define("right(text, length)", "The last characters.")
        .takes(STRING, INT)
        .nullable()
        .rows(StringFunctions::right);
    define(
            "substring_index(text, delimiter, count)",
            "What comes before so many delimiters, or after them if `count` is negative.")
        .takes(STRING, STRING, INT)
        .rows(args -> Texts.upToDelimiter(args.text(0), args.text(1), args.integer(2)));
    define(
            "split_part(text, delimiter, number)",
            "One of the pieces between delimiters, counted from 1.")
        .takes(STRING, STRING, INT)
        .nullable()
        .rows(StringFunctions::splitPart);
    define(
            "sentences(text[, language[, country]])",
            "The text's sentences, each as an array of its words.")
        .takes(STRING)
        .optional(STRING, Literal.of(""))
        .optional(STRING, Literal.of(""))
        .nullable()
        .rowsWithNulls(
            new ArrayOf(new ArrayOf(Atomic.STRING, false), false), StringFunctions::sentences);
    define("elt(number, text, ...)", "One of the texts, counted from 1.")
        .takes(INT, ANY)
        .repeating(ANY)
        .nullable()
        .binds(StringFunctions::elt);
  }

  private void joins() {
    define("concat(value, ...)", "Texts, bytes or arrays, one after another: `||`.")
        .repeating(ANY)
        .binds(StringFunctions::concat);
    define(
            "concat_ws(separator, value, ...)",
            "The texts, and those in arrays, with a separator between them. NULLs are left out.")
        .takes(STRING)
        .repeating(STRING.or(TEXTS))
        .binds(
            call ->
                call.nullable(call.argument(0).nullable())
                    .rowsWithNulls(Atomic.STRING, StringFunctions::joinWithSeparator));
    define("repeat(text, times)", "The text so many times.")
        .takes(STRING, INT)
        .rows(args -> args.text(0).repeat(Math.max(0, args.integer(1))));
    define("space(count)", "So many spaces.")
        .takes(INT)
        .rows(Atomic.STRING, args -> " ".repeat(Math.max(0, args.integer(0))));
  }

  private void searches() {
    test("contains", "has the part", String::contains);
    test("startswith", "starts with the part", String::startsWith);
    test("endswith", "ends with the part", String::endsWith);
    define(
            "instr(text, part[, position[, occurrence]])",
            "Where the part is found, counted from 1, or 0. From a negative position it searches"
                + " backwards.")
        .takes(STRING, STRING)
        .optional(INT)
        .optional(INT, Literal.of(1))
        .rows(
            Atomic.INT,
            args ->
                args.size() == 2 ? Texts.locate(args.text(1), args.text(0), 1) : occurrence(args));
    define(
            "locate(part, text[, position])",
            "Where the part is first found from a position on, or 0.")
        .alias("position")
        .takes(STRING, STRING)
        .optional(INT, Literal.of(1))
        .binds(
            call ->
                call.nullable(call.argument(0).nullable() || call.argument(1).nullable())
                    .rowsWithNulls(Atomic.INT, StringFunctions::locate));
    define(
            "find_in_set(item, list)",
            "The item's place in a list with commas, counted from 1, or 0.")
        .takes(STRING, STRING)
        .rows(Atomic.INT, args -> List.of(args.text(1).split(",", -1)).indexOf(args.text(0)) + 1);
  }

  private void edges() {
    trim("trim", "BOTH", "either end", true, true);
    trim("ltrim", "LEADING", "its start", true, false);
    trim("rtrim", "TRAILING", "its end", false, true);
    define(
            "btrim(text[, characters])",
            "The text without spaces, or these characters, at either end.")
        .takes(STRING)
        .optional(STRING)
        .rows(args -> Texts.trim(args.text(0), args.size() > 1 ? args.text(1) : " ", true, true));
    pad("lpad", "left", true);
    pad("rpad", "right", false);
  }

  private void edits() {
    define(
            "replace(text, part[, replacement])",
            "The text with the part replaced wherever it occurs.")
        .takes(STRING, STRING)
        .optional(STRING, Literal.of(""))
        .rows(StringFunctions::replace);
    define(
            "translate(text, from, to)",
            "The text with each character of `from` replaced by the one at its place in `to`.")
        .takes(STRING, STRING, STRING)
        .rows(args -> Texts.translate(args.text(0), args.text(1), args.text(2)));
    define("overlay(text, replacement, position[, length])", "The text with a stretch replaced.")
        .takes(TEXT_OR_BYTES, TEXT_OR_BYTES, INT)
        .optional(INT, Literal.of(-1))
        .binds(StringFunctions::bindOverlay);
    define(
            "mask(text[, upper[, lower[, digit[, other]]]])",
            "The text with each kind of character replaced by one, or kept for NULL.")
        .takes(STRING)
        .optional(STRING, Literal.of("X"))
        .optional(STRING, Literal.of("x"))
        .optional(STRING, Literal.of("n"))
        .optional(STRING, Literal.nullOf(Atomic.STRING))
        .nullable()
        .binds(StringFunctions::mask);
    define("quote(text)", "The text in single quotes, with its own escaped.")
        .takes(STRING)
        .nullable()
        .rows(args -> "'" + args.text(0).replace("'", "\\'") + "'");
    define("soundex(text)", "A code of four characters for how an English word sounds.")
        .takes(STRING)
        .rows(args -> Texts.soundex(args.text(0)));
  }

  private void measures() {
    define("length(text)", "The number of characters, or of bytes.")
        .alias("len", "char_length", "character_length")
        .takes(TEXT_OR_BYTES)
        .rows(Atomic.INT, args -> Texts.length(characters(args, 0)));
    define("octet_length(text)", "The number of bytes in UTF-8.")
        .takes(TEXT_OR_BYTES)
        .rows(Atomic.INT, args -> bytes(args, 0).length);
    define("bit_length(text)", "The number of bits in UTF-8.")
        .takes(TEXT_OR_BYTES)
        .rows(Atomic.INT, args -> bytes(args, 0).length * Byte.SIZE);
    define("ascii(text)", "The code point of the first character, or 0.")
        .takes(STRING)
        .rows(Atomic.INT, args -> args.text(0).isEmpty() ? 0 : args.text(0).codePointAt(0));
    define("chr(code)", "The character with this code, modulo 256.")
        .alias("char")
        .takes(LONG)
        .rows(
            Atomic.STRING,
            args -> args.whole(0) < 0 ? "" : Character.toString(args.integer(0) & 0xFF));
    define(
            "levenshtein(a, b[, limit])",
            "The number of edits between two texts, or -1 if it is over the limit.")
        .takes(STRING, STRING)
        .optional(INT)
        .rows(Atomic.INT, StringFunctions::levenshtein);
    define("luhn_check(digits)", "Whether the digits pass the checksum of card numbers.")
        .takes(STRING)
        .nullable()
        .rows(Atomic.BOOLEAN, args -> Texts.passesLuhn(args.text(0)));
  }

  private void test(String name, String what, BiPredicate<String, String> test) {
    define(name + "(text, part)", "Whether the text " + what + ".")
        .takes(TEXT_OR_BYTES, TEXT_OR_BYTES)
        .binds(
            call ->
                textsUnlessAllBytes(call, 0)
                    .nullable(call.anyNullable() || call.type(0) == Atomic.BINARY)
                    .rows(
                        Atomic.BOOLEAN,
                        args -> test.test(characters(args, 0), characters(args, 1))));
  }

  private void trim(String name, String keyword, String where, boolean left, boolean right) {
    define(
            name + "([characters, ]text)",
            "The text without spaces, or these characters, at " + where + ".")
        .takes(STRING)
        .optional(STRING)
        .written(
            (arguments, _) ->
                arguments.size() == 1
                    ? name + "(" + arguments.getFirst() + ")"
                    : "TRIM(" + keyword + " " + String.join(" FROM ", arguments) + ")")
        .rows(
            args ->
                Texts.trim(
                    args.text(args.size() - 1), args.size() > 1 ? args.text(0) : " ", left, right));
  }

  private void pad(String name, String side, boolean left) {
    define(
            name + "(text, length[, filler])",
            "The text filled up on the " + side + ", or cut, to a length.")
        .takes(TEXT_OR_BYTES, INT)
        .optional(TEXT_OR_BYTES)
        .binds(call -> bindPad(call, left));
  }

  private static Expr bindPad(Call call, boolean left) {
    if (call.size() == 2) {
      boolean bytes = call.type(0) == Atomic.BINARY;
      call.add(bytes ? new Literal(new byte[1], Atomic.BINARY) : Literal.of(" "));
    }
    if (!call.type(0).equals(call.type(2))) {
      call.coerce(0, STRING).coerce(2, STRING);
    }
    RowFunction padded =
        args ->
            likeFirst(
                args, Texts.pad(characters(args, 0), args.integer(1), characters(args, 2), left));
    return call.rows(call.type(0), padded);
  }

  static byte[] bytes(Args args, int index) {
    return args.get(index) instanceof String text ? text.getBytes(UTF_8) : args.bytes(index);
  }

  static String characters(Args args, int index) {
    return args.get(index) instanceof String text
        ? text
        : new String(args.bytes(index), ISO_8859_1);
  }

  static Object likeFirst(Args args, String characters) {
    return args.type(0) == Atomic.STRING ? characters : characters.getBytes(ISO_8859_1);
  }

  private static Call textsUnlessAllBytes(Call call, int first) {
    if (!call.types().stream().skip(first).allMatch(type -> type == Atomic.BINARY)) {
      IntStream.range(first, call.size()).forEach(index -> call.coerce(index, STRING));
    }
    return call;
  }

  private static Expr concat(Call call) {
    if (call.size() == 0) {
      return call.rows(Atomic.STRING, _ -> "");
    }
    if (call.types().stream().anyMatch(ArrayOf.class::isInstance)) {
      return call.rows(
          call.unify(),
          args ->
              IntStream.range(0, args.size()).mapToObj(args::list).flatMap(List::stream).toList());
    }
    if (textsUnlessAllBytes(call, 0).type(0) == Atomic.STRING && call.size() <= FEW_PARTS) {
      return call.vectors(Atomic.STRING, StringFunctions::concatTexts);
    }
    return call.rows(
        call.type(0),
        args -> {
          var text = new StringBuilder();
          for (int i = 0; i < args.size(); i++) {
            text.append(characters(args, i));
          }
          return likeFirst(args, text.toString());
        });
  }

  private static Vector concatTexts(Batch parts) {
    @Nullable Object[] texts = ((ObjectVector) parts.column(0)).values().clone();
    for (int part = 1; part < parts.width(); part++) {
      @Nullable Object[] next = ((ObjectVector) parts.column(part)).values();
      for (int row = 0; row < texts.length; row++) {
        texts[row] =
            texts[row] instanceof String start && next[row] instanceof String end
                ? start.concat(end)
                : null;
      }
    }
    return new ObjectVector(Atomic.STRING, texts);
  }

  private static @Nullable String joinWithSeparator(Args args) {
    if (args.isNull(0)) {
      return null;
    }
    var text = new StringJoiner(args.text(0));
    for (Object argument : args.from(1)) {
      for (Object piece :
          argument instanceof List<?> pieces ? pieces : Collections.singletonList(argument)) {
        if (piece != null) {
          text.add((String) piece);
        }
      }
    }
    return text.toString();
  }

  private static Expr elt(Call call) {
    return call.rowsWithNulls(
        textsUnlessAllBytes(call, 1).type(1),
        args -> {
          if (!args.isNull(0) && (args.integer(0) < 1 || args.integer(0) >= args.size())) {
            throw QueryException.Kind.INDEX_OUT_OF_BOUNDS.error(
                "INVALID_ARRAY_INDEX", "There is no text number " + args.integer(0) + ".");
          }
          return args.isNull(0) ? null : args.orNull(args.integer(0));
        });
  }

  private static @Nullable Object locate(Args args) {
    if (args.isNull(2)) {
      return 0;
    }
    return args.anyNull() ? null : Texts.locate(args.text(0), args.text(1), args.integer(2));
  }

  private static Object splitPart(Args args) {
    String[] pieces =
        args.text(1).isEmpty()
            ? new String[] {args.text(0)}
            : StringUtils.splitByWholeSeparatorPreserveAllTokens(args.text(0), args.text(1));
    int place = ArrayFunctions.placeOf(args.integer(2), pieces.length);
    return place >= 0 && place < pieces.length ? pieces[place] : "";
  }

  private static Object overlay(Args args) {
    String text = characters(args, 0);
    String replacement = characters(args, 1);
    int position = args.integer(2);
    int length = args.integer(3) >= 0 ? args.integer(3) : Texts.length(replacement);
    return likeFirst(
        args,
        Texts.substring(text, 1, position - 1)
            + replacement
            + Texts.substring(text, position + length, Integer.MAX_VALUE));
  }

  private static Expr mask(Call call) {
    for (int i = 1; i < call.size(); i++) {
      if (call.constant(i) instanceof String replacement && Texts.length(replacement) != 1) {
        throw call.mismatch("INPUT_SIZE_NOT_ONE", "each replacement must be one character");
      }
    }
    return call.rowsWithNulls(
        Atomic.STRING,
        args ->
            args.isNull(0)
                ? null
                : args.text(0)
                    .codePoints()
                    .mapToObj(character -> masked(character, args))
                    .collect(Collectors.joining()));
  }

  private static String masked(int character, Args args) {
    int argument =
        switch (Character.getType(character)) {
          case Character.UPPERCASE_LETTER -> 1;
          case Character.LOWERCASE_LETTER -> 2;
          case Character.DECIMAL_DIGIT_NUMBER -> 3;
          default -> 4;
        };
    return args.isNull(argument) ? Character.toString(character) : args.text(argument);
  }

  private static int occurrence(Args args) {
    if (args.integer(3) <= 0) {
      throw Failures.invalidParameter("OCCURRENCE", "Occurrences are counted from 1.");
    }
    String text = args.text(0);
    int length = Texts.length(text);
    int step = Integer.signum(args.integer(2));
    if (args.text(1).isEmpty()) {
      return Math.abs(step);
    }
    int first = step < 0 ? length + 1 + args.integer(2) : args.integer(2);
    return IntStream.iterate(first, place -> place >= 1 && place <= length, place -> place + step)
        .filter(place -> text.startsWith(args.text(1), text.offsetByCodePoints(0, place - 1)))
        .skip(args.integer(3) - 1L)
        .findFirst()
        .orElse(0);
  }

  private static Object right(Args args) {
    return args.integer(1) <= 0
        ? ""
        : Texts.substring(args.text(0), -args.integer(1), Integer.MAX_VALUE);
  }

  private static @Nullable Object sentences(Args args) {
    return args.isNull(0)
        ? null
        : Texts.sentences(
            args.text(0),
            args.isNull(1)
                ? Locale.US
                : Locale.of(args.text(1), args.isNull(2) ? "" : args.text(2)));
  }

  private static Object replace(Args args) {
    return args.text(1).isEmpty() ? args.text(0) : args.text(0).replace(args.text(1), args.text(2));
  }

  private static Expr bindOverlay(Call call) {
    if (!call.type(0).equals(call.type(1))) {
      throw call.mismatch("DATA_DIFF_TYPES", "it takes two texts, or bytes twice");
    }
    return call.rows(call.type(0), StringFunctions::overlay);
  }

  private static Object levenshtein(Args args) {
    int distance = Texts.editDistance(args.text(0), args.text(1));
    return args.size() > 2 && distance > args.integer(2) ? -1 : distance;
  }
}
