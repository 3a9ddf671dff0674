package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BINARY;
import static dev.kindling.engine.sql.function.Param.DECIMAL;
import static dev.kindling.engine.sql.function.Param.INT;
import static dev.kindling.engine.sql.function.Param.LONG;
import static dev.kindling.engine.sql.function.Param.NUMERIC;
import static dev.kindling.engine.sql.function.Param.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.Aes;
import dev.kindling.engine.sql.function.value.Failures;
import dev.kindling.engine.sql.function.value.NumberPicture;
import dev.kindling.engine.sql.function.value.Types;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Between texts, bytes and numbers; and URLs. */
final class EncodingFunctions extends Family {
  private static final Set<String> CHARSETS =
      Set.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16BE", "UTF-16LE", "UTF-16", "UTF-32");
  private static final Pattern BASE64 =
      Pattern.compile("(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?");
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  EncodingFunctions() {
    bytes();
    encryption();
    formats();
    urls();
  }

  private void bytes() {
    define("base64(bytes)", "The bytes in Base64.")
        .takes(BINARY)
        .rows(Atomic.STRING, args -> Base64.getMimeEncoder().encodeToString(args.bytes(0)));
    define("unbase64(text)", "The bytes that a Base64 text stands for.")
        .takes(STRING)
        .rows(Atomic.BINARY, args -> fromBase64(args.text(0)));
    define("hex(value)", "A number, bytes or a text in hexadecimal.")
        .takes(LONG.or(BINARY).or(STRING))
        .rows(Atomic.STRING, EncodingFunctions::hex);
    define("unhex(text)", "The bytes that a hexadecimal text stands for, or NULL.")
        .takes(STRING)
        .nullable()
        .rows(Atomic.BINARY, args -> fromHex(args.text(0)));
    define("encode(text, charset)", "The text's bytes in a character set.")
        .takes(STRING, STRING)
        .nullable()
        .rows(Atomic.BINARY, args -> encode(args.text(0), charset(args)));
    define(
            "decode(bytes, charset)",
            "The text that bytes stand for. With more arguments, `decode(value, key, result, ...[,"
                + " otherwise])` looks a value up.")
        .takes(ANY, ANY)
        .repeating(ANY)
        .binds(EncodingFunctions::decodeOrLookUp);
    define(
            "to_binary(text[, format])",
            "The bytes that a text stands for in `hex`, `base64` or `utf-8`.")
        .takes(STRING)
        .optional(STRING)
        .nullable()
        .binds(EncodingFunctions::toBinary);
    define("try_to_binary(text[, format])", "As `to_binary`, but NULL for a malformed text.")
        .takes(STRING)
        .optional(STRING)
        .tries("to_binary");
  }

  private void encryption() {

    define(
            "aes_encrypt(bytes, key[, mode[, padding[, vector[, associated]]]])",
            "The bytes encrypted with AES, in the mode GCM, CBC or ECB.")
        .takes(BINARY, BINARY)
        .optional(STRING, Literal.of("GCM"))
        .optional(STRING, Literal.of("DEFAULT"))
        .optional(BINARY, Literal.of(""))
        .optional(BINARY, Literal.of(""))
        .nullable()
        .rows(
            args ->
                Aes.of(args.text(2), args.text(3))
                    .encrypt(args.bytes(0), args.bytes(1), args.bytes(4), args.bytes(5)));
    define(
            "aes_decrypt(bytes, key[, mode[, padding[, associated]]])",
            "What `aes_encrypt` was given.")
        .takes(BINARY, BINARY)
        .optional(STRING, Literal.of("GCM"))
        .optional(STRING, Literal.of("DEFAULT"))
        .optional(BINARY, Literal.of(""))
        .nullable()
        .rows(
            args ->
                Aes.of(args.text(2), args.text(3))
                    .decrypt(args.bytes(0), args.bytes(1), args.bytes(4)));
    define(
            "try_aes_decrypt(bytes, key[, mode[, padding[, associated]]])",
            "As `aes_decrypt`, but NULL if the key does not fit.")
        .takes(ANY)
        .repeating(ANY)
        .tries("aes_decrypt");
  }

  private void formats() {
    define("format_string(format, value, ...)", "The values in a format of Java's `Formatter`.")
        .alias("printf")
        .takes(STRING)
        .repeating(ANY)
        .binds(
            call ->
                call.nullable(call.argument(0).nullable())
                    .rowsWithNulls(Atomic.STRING, EncodingFunctions::format));
    define(
            "format_number(x, places)",
            "The number with thousands separators and so many decimal places, or in a"
                + " `DecimalFormat` pattern.")
        .takes(NUMERIC, INT.or(STRING))
        .nullable()
        .rows(Atomic.STRING, EncodingFunctions::formatNumber);
    define(
            "to_char(value, format)",
            "A number, a date or bytes as text, in a format such as `$9,990.00`.")
        .alias("to_varchar")
        .takes(ANY, STRING)
        .shownAs("to_char")
        .binds(EncodingFunctions::toChar);
    define(
            "to_number(text, format)",
            "The decimal that a text in a format such as `$9,990.00` stands for.")
        .takes(STRING, STRING)
        .binds(EncodingFunctions::toNumber);
    define("try_to_number(text, format)", "As `to_number`, but NULL for a text that does not fit.")
        .takes(STRING, STRING)
        .tries("to_number");
  }

  private void urls() {
    define("url_encode(text)", "The text as a form's field in a URL.")
        .takes(STRING)
        .nullable()
        .rows(args -> URLEncoder.encode(args.text(0), UTF_8));
    define("url_decode(text)", "The text that a form's field in a URL stands for.")
        .takes(STRING)
        .nullable()
        .rows(EncodingFunctions::urlDecode);
    define("try_url_decode(text)", "As `url_decode`, but NULL for a malformed text.")
        .takes(STRING)
        .tries("url_decode");
    define(
            "parse_url(url, part[, key])",
            "The HOST, PATH, QUERY, REF, PROTOCOL, FILE, AUTHORITY or USERINFO of a URL, or one key"
                + " of its query.")
        .takes(STRING, STRING)
        .optional(STRING)
        .nullable()
        .rows(EncodingFunctions::parseUrl);
    define("try_parse_url(url, part[, key])", "As `parse_url`, but NULL for a malformed URL.")
        .takes(STRING, STRING)
        .optional(STRING)
        .tries("parse_url");
  }

  private static byte @Nullable [] fromHex(String text) {
    return text.chars().allMatch(HexFormat::isHexDigit)
        ? HEX.parseHex(text.length() % 2 == 0 ? text : "0" + text)
        : null;
  }

  private static byte[] fromBase64(String text) {
    try {
      return Base64.getMimeDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw notIn("base64", text);
    }
  }

  private static QueryException notIn(String format, String text) {
    return Failures.illegal(
        "CONVERSION_INVALID_INPUT", "'" + text + "' is not in the format " + format + ".");
  }

  private static Expr toBinary(Call call) {
    String format =
        call.size() > 1 && call.constant(1) instanceof String given
            ? given.toLowerCase(Locale.ROOT)
            : "hex";
    if (!Set.of("hex", "base64", "utf-8", "utf8").contains(format)) {
      throw call.mismatch("INVALID_ARG_VALUE", "the format must be hex, base64 or utf-8");
    }
    return call.nullable(call.anyNullable() || !format.equals("base64"))
        .rows(
            Atomic.BINARY,
            args -> {
              String text = args.text(0);
              byte[] bytes =
                  switch (format) {
                    case "hex" -> fromHex(text);
                    case "base64" ->
                        BASE64.matcher(text.replaceAll("\\s", "")).matches()
                            ? fromBase64(text)
                            : null;
                    default -> text.getBytes(UTF_8);
                  };
              if (bytes == null) {
                throw notIn(format, text);
              }
              return bytes;
            });
  }

  private static Charset charset(Args args) {
    if (!CHARSETS.contains(args.text(1).toUpperCase(Locale.ROOT))) {
      throw Failures.illegal(
          "INVALID_PARAMETER_VALUE.CHARSET",
          "The character set must be one of "
              + new TreeSet<>(CHARSETS)
              + ", not '"
              + args.text(1)
              + "'.");
    }
    return Charset.forName(args.text(1));
  }

  private static byte[] encode(String text, Charset charset) {
    if (!charset.newEncoder().canEncode(text)) {
      throw QueryException.runtime(
          "MALFORMED_CHARACTER_CODING", charset + " lacks a character of '" + text + "'.");
    }
    return text.getBytes(charset);
  }

  private static String decode(byte[] bytes, Charset charset) {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw QueryException.runtime(
          "MALFORMED_CHARACTER_CODING", "The bytes are no text in " + charset + ".");
    }
  }

  private static Expr lookUp(Functions functions, List<Expr> given) {
    List<Expr> branches = new ArrayList<>(given.subList(1, given.size()));
    for (int i = 0; i + 1 < branches.size(); i += 2) {
      branches.set(i, functions.call("<=>", given.getFirst(), branches.get(i)));
    }
    return functions.bind(new Invocation("when", branches));
  }

  private static @Nullable Object format(Args args) {
    if (args.isNull(0)) {
      return null;
    }
    if (args.text(0).contains("%0$")) {
      throw QueryException.analysis(
          "INVALID_PARAMETER_VALUE.ZERO_INDEX", "A format counts its arguments from 1.");
    }
    @Nullable Object[] values = new Object[args.size() - 1];
    for (int i = 0; i < values.length; i++) {
      values[i] = narrowed(args.orNull(i + 1), args.type(i + 1));
    }
    return String.format(Locale.US, args.text(0), values);
  }

  /**
   * The box that Java has for the type, on which the digits of {@code %x} and {@code %s} depend.
   */
  private static @Nullable Object narrowed(@Nullable Object value, SqlType type) {
    if (!(value instanceof Number number)) {
      return value;
    }
    return switch (type) {
      case Atomic.BYTE -> (Object) number.byteValue();
      case Atomic.SHORT -> (Object) number.shortValue();
      case Atomic.INT -> (Object) number.intValue();
      case Atomic.FLOAT -> (Object) number.floatValue();
      default -> value;
    };
  }

  private static @Nullable Object formatNumber(Args args) {
    String pattern = "#,##0";
    if (args.get(1) instanceof String given) {
      pattern = given.isEmpty() ? pattern : given;
    } else if (args.integer(1) < 0) {
      return null;
    } else if (args.integer(1) > 0) {
      pattern += "." + "0".repeat(args.integer(1));
    }
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US))
        .format(args.get(0));
  }

  private static Expr toChar(Call call) {
    if (Types.isDateTime(call.type(0))) {
      return call.functions().call("date_format", call.argument(0), call.argument(1));
    }
    if (call.type(0) == Atomic.BINARY) {
      return switch (String.valueOf(call.constant(1)).toLowerCase(Locale.ROOT)) {
        case "base64" -> call.functions().call("base64", call.argument(0));
        case "hex" -> call.functions().call("hex", call.argument(0));
        case "utf-8" -> call.functions().call("decode", call.argument(0), Literal.of("UTF-8"));
        default ->
            throw QueryException.analysis(
                "INVALID_PARAMETER_VALUE.BINARY_FORMAT",
                "The format of bytes must be base64, hex or utf-8.");
      };
    }
    NumberPicture picture = picture(call.coerce(0, DECIMAL));
    return call.rows(
        Atomic.STRING, args -> picture == null ? null : picture.format(args.decimal(0)));
  }

  private static @Nullable NumberPicture picture(Call call) {
    return call.constant(1) instanceof String format ? NumberPicture.of(format) : null;
  }

  private static @Nullable Object parseUrl(Args args) {
    URI url;
    try {
      url = new URI(args.text(0));
    } catch (URISyntaxException e) {
      throw Failures.illegal(
          "INVALID_URL",
          "'" + args.text(0) + "' is no URL. Use try_parse_url to get NULL instead.");
    }
    String part = partOf(url, args.text(1));
    if (args.size() == 2 || part == null) {
      return part;
    }
    Matcher key =
        args.prepared(2, name -> PatternFunctions.compile("(&|^)" + name + "=([^&]*)"))
            .matcher(part);
    return args.text(1).equals("QUERY") && key.find() ? key.group(2) : null;
  }

  private static @Nullable String partOf(URI url, String part) {
    return switch (part) {
      case "HOST" -> url.getHost();
      case "PATH" -> url.getRawPath();
      case "QUERY" -> url.getRawQuery();
      case "REF" -> url.getRawFragment();
      case "PROTOCOL" -> url.getScheme();
      case "FILE" ->
          url.getRawQuery() == null ? url.getRawPath() : url.getRawPath() + "?" + url.getRawQuery();
      case "AUTHORITY" -> url.getRawAuthority();
      case "USERINFO" -> url.getRawUserInfo();
      default -> null;
    };
  }

  private static Object hex(Args args) {
    return args.get(0) instanceof Long number
        ? Long.toHexString(number).toUpperCase(Locale.ROOT)
        : HEX.formatHex(StringFunctions.bytes(args, 0));
  }

  private static Expr decodeOrLookUp(Call call) {
    return call.size() > 2
        ? call.expands(given -> lookUp(call.functions(), given))
        : call.coerce(0, BINARY)
            .coerce(1, STRING)
            .nullable(true)
            .rows(Atomic.STRING, args -> decode(args.bytes(0), charset(args)));
  }

  private static Expr toNumber(Call call) {
    NumberPicture picture = picture(call);
    return picture == null
        ? call.rows(new Decimal(10, 0), _ -> null)
        : call.rows(picture.type(), args -> picture.parse(args.text(0)));
  }

  private static Object urlDecode(Args args) {
    try {
      return URLDecoder.decode(args.text(0), UTF_8);
    } catch (IllegalArgumentException e) {
      throw Failures.illegal("CANNOT_DECODE_URL", "'" + args.text(0) + "' has a malformed escape.");
    }
  }
}
