package dev.kindling.spark.sql;

/** The functions of texts and bytes that {@link functions} inherits. */
@SuppressWarnings("checkstyle:MethodName")
abstract class TextCalls extends MathCalls {
  /** What {@code aes_encrypt} was given. */
  public static Column aes_decrypt(Column bytes, Column key) {
    return Column.fn("aes_decrypt", bytes, key);
  }

  public static Column aes_decrypt(Column bytes, Column key, Column mode) {
    return Column.fn("aes_decrypt", bytes, key, mode);
  }

  public static Column aes_decrypt(Column bytes, Column key, Column mode, Column padding) {
    return Column.fn("aes_decrypt", bytes, key, mode, padding);
  }

  public static Column aes_decrypt(
      Column bytes, Column key, Column mode, Column padding, Column associated) {
    return Column.fn("aes_decrypt", bytes, key, mode, padding, associated);
  }

  /** The bytes encrypted with AES, in the mode GCM, CBC or ECB. */
  public static Column aes_encrypt(Column bytes, Column key) {
    return Column.fn("aes_encrypt", bytes, key);
  }

  public static Column aes_encrypt(Column bytes, Column key, Column mode) {
    return Column.fn("aes_encrypt", bytes, key, mode);
  }

  public static Column aes_encrypt(Column bytes, Column key, Column mode, Column padding) {
    return Column.fn("aes_encrypt", bytes, key, mode, padding);
  }

  public static Column aes_encrypt(
      Column bytes, Column key, Column mode, Column padding, Column vector) {
    return Column.fn("aes_encrypt", bytes, key, mode, padding, vector);
  }

  public static Column aes_encrypt(
      Column bytes, Column key, Column mode, Column padding, Column vector, Column associated) {
    return Column.fn("aes_encrypt", bytes, key, mode, padding, vector, associated);
  }

  /** The code point of the first character, or 0. */
  public static Column ascii(Column text) {
    return Column.fn("ascii", text);
  }

  /** The bytes in Base64. */
  public static Column base64(Column bytes) {
    return Column.fn("base64", bytes);
  }

  /** The number of bits in UTF-8. */
  public static Column bit_length(Column text) {
    return Column.fn("bit_length", text);
  }

  /** The text without spaces, or these characters, at either end. */
  public static Column btrim(Column text) {
    return Column.fn("btrim", text);
  }

  public static Column btrim(Column text, Column characters) {
    return Column.fn("btrim", text, characters);
  }

  /** The number of characters, or of bytes. */
  public static Column char_length(Column text) {
    return Column.fn("char_length", text);
  }

  /** The number of characters, or of bytes. */
  public static Column character_length(Column text) {
    return Column.fn("character_length", text);
  }

  /** The character with this code, modulo 256. */
  public static Column chr(Column code) {
    return Column.fn("chr", code);
  }

  /** Texts, bytes or arrays, one after another. */
  public static Column concat(Column... values) {
    return variadic("concat", values);
  }

  /** The texts, and those in arrays, with a separator between them. NULLs are left out. */
  public static Column concat_ws(String separator, Column... values) {
    return variadic("concat_ws", values, separator);
  }

  /** Whether the text has the part. */
  public static Column contains(Column text, Column part) {
    return Column.fn("contains", text, part);
  }

  /** The text that bytes stand for. */
  public static Column decode(Column bytes, String charset) {
    return Column.fn("decode", bytes, charset);
  }

  /** One of the texts, counted from 1. */
  public static Column elt(Column... numberAndTexts) {
    return variadic("elt", numberAndTexts);
  }

  /** The text's bytes in a character set. */
  public static Column encode(Column text, String charset) {
    return Column.fn("encode", text, charset);
  }

  /** Whether the text ends with the part. */
  public static Column endswith(Column text, Column part) {
    return Column.fn("endswith", text, part);
  }

  /** The item's place in a list with commas, counted from 1, or 0. */
  public static Column find_in_set(Column item, Column list) {
    return Column.fn("find_in_set", item, list);
  }

  /**
   * The number with thousands separators and so many decimal places, or in a {@code DecimalFormat}
   * pattern.
   */
  public static Column format_number(Column x, int places) {
    return Column.fn("format_number", x, places);
  }

  /** The values in a format of Java's {@code Formatter}. */
  public static Column format_string(String format, Column... values) {
    return variadic("format_string", values, format);
  }

  /** A number, bytes or a text in hexadecimal. */
  public static Column hex(Column value) {
    return Column.fn("hex", value);
  }

  /** As {@code like}, in upper or lower case. */
  public static Column ilike(Column text, Column pattern) {
    return Column.fn("ilike", text, pattern);
  }

  public static Column ilike(Column text, Column pattern, Column escape) {
    return Column.fn("ilike", text, pattern, escape);
  }

  /** The text with just the first letter of each word in upper case. */
  public static Column initcap(Column text) {
    return Column.fn("initcap", text);
  }

  /**
   * Where the part is found, counted from 1, or 0. From a negative position it searches backwards.
   */
  public static Column instr(Column text, Column part) {
    return Column.fn("instr", text, part);
  }

  public static Column instr(Column text, String part) {
    return Column.fn("instr", text, part);
  }

  public static Column instr(Column text, Column part, Column position) {
    return Column.fn("instr", text, part, position);
  }

  public static Column instr(Column text, Column part, int position) {
    return Column.fn("instr", text, part, position);
  }

  public static Column instr(Column text, Column part, Column position, Column occurrence) {
    return Column.fn("instr", text, part, position, occurrence);
  }

  public static Column instr(Column text, Column part, int position, int occurrence) {
    return Column.fn("instr", text, part, position, occurrence);
  }

  /** The text in lower case. */
  public static Column lcase(Column text) {
    return Column.fn("lcase", text);
  }

  /** The first characters. */
  public static Column left(Column text, Column length) {
    return Column.fn("left", text, length);
  }

  /** The number of characters, or of bytes. */
  public static Column len(Column text) {
    return Column.fn("len", text);
  }

  /** The number of characters, or of bytes. */
  public static Column length(Column text) {
    return Column.fn("length", text);
  }

  /** The number of edits between two texts, or -1 if it is over the limit. */
  public static Column levenshtein(Column a, Column b) {
    return Column.fn("levenshtein", a, b);
  }

  public static Column levenshtein(Column a, Column b, int limit) {
    return Column.fn("levenshtein", a, b, limit);
  }

  /**
   * Whether the text fits a pattern, in which {@code _} is any character and {@code %} any run of
   * them.
   */
  public static Column like(Column text, Column pattern) {
    return Column.fn("like", text, pattern);
  }

  public static Column like(Column text, Column pattern, Column escape) {
    return Column.fn("like", text, pattern, escape);
  }

  /** Where the part is first found from a position on, or 0. */
  public static Column locate(String part, Column text) {
    return Column.fn("locate", part, text);
  }

  public static Column locate(String part, Column text, int position) {
    return Column.fn("locate", part, text, position);
  }

  /** The text in lower case. */
  public static Column lower(Column text) {
    return Column.fn("lower", text);
  }

  /** The text filled up on the left, or cut, to a length. */
  public static Column lpad(Column text, Column length, Column filler) {
    return Column.fn("lpad", text, length, filler);
  }

  public static Column lpad(Column text, int length, String filler) {
    return Column.fn("lpad", text, length, filler);
  }

  public static Column lpad(Column text, int length, byte[] filler) {
    return Column.fn("lpad", text, length, filler);
  }

  /** The text without spaces, or these characters, at its start. */
  public static Column ltrim(Column text) {
    return Column.fn("ltrim", text);
  }

  public static Column ltrim(Column text, Column characters) {
    return Column.fn("ltrim", characters, text);
  }

  public static Column ltrim(Column text, String characters) {
    return Column.fn("ltrim", characters, text);
  }

  /** The text with each kind of character replaced by one, or kept for NULL. */
  public static Column mask(Column text) {
    return Column.fn("mask", text);
  }

  public static Column mask(Column text, Column upper) {
    return Column.fn("mask", text, upper);
  }

  public static Column mask(Column text, Column upper, Column lower) {
    return Column.fn("mask", text, upper, lower);
  }

  public static Column mask(Column text, Column upper, Column lower, Column digit) {
    return Column.fn("mask", text, upper, lower, digit);
  }

  public static Column mask(Column text, Column upper, Column lower, Column digit, Column other) {
    return Column.fn("mask", text, upper, lower, digit, other);
  }

  /** The number of bytes in UTF-8. */
  public static Column octet_length(Column text) {
    return Column.fn("octet_length", text);
  }

  /** The text with a stretch replaced. */
  public static Column overlay(Column text, Column replacement, Column position) {
    return Column.fn("overlay", text, replacement, position);
  }

  public static Column overlay(Column text, Column replacement, Column position, Column length) {
    return Column.fn("overlay", text, replacement, position, length);
  }

  /**
   * The HOST, PATH, QUERY, REF, PROTOCOL, FILE, AUTHORITY or USERINFO of a URL, or one key of its
   * query.
   */
  public static Column parse_url(Column url, Column part) {
    return Column.fn("parse_url", url, part);
  }

  public static Column parse_url(Column url, Column part, Column key) {
    return Column.fn("parse_url", url, part, key);
  }

  /** Where the part is first found from a position on, or 0. */
  public static Column position(Column part, Column text) {
    return Column.fn("position", part, text);
  }

  public static Column position(Column part, Column text, Column position) {
    return Column.fn("position", part, text, position);
  }

  /** The values in a format of Java's {@code Formatter}. */
  public static Column printf(Column format, Column... values) {
    return variadic("printf", values, format);
  }

  /** The text in single quotes, with its own escaped. */
  public static Column quote(Column text) {
    return Column.fn("quote", text);
  }

  /** Whether the regular expression matches somewhere in the text. */
  public static Column regexp(Column text, Column regex) {
    return Column.fn("regexp", text, regex);
  }

  /** The number of matches. */
  public static Column regexp_count(Column text, Column regex) {
    return Column.fn("regexp_count", text, regex);
  }

  /** A group of the first match, or an empty text. */
  public static Column regexp_extract(Column text, String regex, int group) {
    return Column.fn("regexp_extract", text, regex, group);
  }

  /** A group of every match. */
  public static Column regexp_extract_all(Column text, Column regex) {
    return Column.fn("regexp_extract_all", text, regex);
  }

  public static Column regexp_extract_all(Column text, Column regex, Column group) {
    return Column.fn("regexp_extract_all", text, regex, group);
  }

  /** Where the first match starts, counted from 1, or 0. */
  public static Column regexp_instr(Column text, Column regex) {
    return Column.fn("regexp_instr", text, regex);
  }

  public static Column regexp_instr(Column text, Column regex, Column group) {
    return Column.fn("regexp_instr", text, regex, group);
  }

  /** Whether the regular expression matches somewhere in the text. */
  public static Column regexp_like(Column text, Column regex) {
    return Column.fn("regexp_like", text, regex);
  }

  /** The text with every match replaced. */
  public static Column regexp_replace(Column text, Column regex, Column replacement) {
    return Column.fn("regexp_replace", text, regex, replacement);
  }

  public static Column regexp_replace(Column text, String regex, String replacement) {
    return Column.fn("regexp_replace", text, regex, replacement);
  }

  public static Column regexp_replace(
      Column text, Column regex, Column replacement, Column position) {
    return Column.fn("regexp_replace", text, regex, replacement, position);
  }

  public static Column regexp_replace(Column text, String regex, String replacement, int position) {
    return Column.fn("regexp_replace", text, regex, replacement, position);
  }

  /** The first match, or NULL. */
  public static Column regexp_substr(Column text, Column regex) {
    return Column.fn("regexp_substr", text, regex);
  }

  /** The text so many times. */
  public static Column repeat(Column text, Column times) {
    return Column.fn("repeat", text, times);
  }

  public static Column repeat(Column text, int times) {
    return Column.fn("repeat", text, times);
  }

  /** The text with the part replaced wherever it occurs. */
  public static Column replace(Column text, Column part) {
    return Column.fn("replace", text, part);
  }

  public static Column replace(Column text, Column part, Column replacement) {
    return Column.fn("replace", text, part, replacement);
  }

  /** The last characters. */
  public static Column right(Column text, Column length) {
    return Column.fn("right", text, length);
  }

  /** Whether the regular expression matches somewhere in the text. */
  public static Column rlike(Column text, Column regex) {
    return Column.fn("rlike", text, regex);
  }

  /** The text filled up on the right, or cut, to a length. */
  public static Column rpad(Column text, Column length, Column filler) {
    return Column.fn("rpad", text, length, filler);
  }

  public static Column rpad(Column text, int length, String filler) {
    return Column.fn("rpad", text, length, filler);
  }

  public static Column rpad(Column text, int length, byte[] filler) {
    return Column.fn("rpad", text, length, filler);
  }

  /** The text without spaces, or these characters, at its end. */
  public static Column rtrim(Column text) {
    return Column.fn("rtrim", text);
  }

  public static Column rtrim(Column text, Column characters) {
    return Column.fn("rtrim", characters, text);
  }

  public static Column rtrim(Column text, String characters) {
    return Column.fn("rtrim", characters, text);
  }

  /** The text's sentences, each as an array of its words. */
  public static Column sentences(Column text) {
    return Column.fn("sentences", text);
  }

  public static Column sentences(Column text, Column language) {
    return Column.fn("sentences", text, language);
  }

  public static Column sentences(Column text, Column language, Column country) {
    return Column.fn("sentences", text, language, country);
  }

  /** A code of four characters for how an English word sounds. */
  public static Column soundex(Column text) {
    return Column.fn("soundex", text);
  }

  /** The pieces between matches, and at most {@code limit} if that is positive. */
  public static Column split(Column text, Column regex) {
    return Column.fn("split", text, regex);
  }

  public static Column split(Column text, String regex) {
    return Column.fn("split", text, regex);
  }

  public static Column split(Column text, Column regex, Column limit) {
    return Column.fn("split", text, regex, limit);
  }

  public static Column split(Column text, String regex, int limit) {
    return Column.fn("split", text, regex, limit);
  }

  /** One of the pieces between delimiters, counted from 1. */
  public static Column split_part(Column text, Column delimiter, Column number) {
    return Column.fn("split_part", text, delimiter, number);
  }

  /** Whether the text starts with the part. */
  public static Column startswith(Column text, Column part) {
    return Column.fn("startswith", text, part);
  }

  /** The part from a position on, counted from 1, or from the end if negative. */
  public static Column substr(Column text, Column position) {
    return Column.fn("substr", text, position);
  }

  public static Column substr(Column text, Column position, Column length) {
    return Column.fn("substr", text, position, length);
  }

  /** The part from a position on, counted from 1, or from the end if negative. */
  public static Column substring(Column text, Column position, Column length) {
    return Column.fn("substring", text, position, length);
  }

  public static Column substring(Column text, int position, int length) {
    return Column.fn("substring", text, position, length);
  }

  /** What comes before so many delimiters, or after them if {@code count} is negative. */
  public static Column substring_index(Column text, String delimiter, int count) {
    return Column.fn("substring_index", text, delimiter, count);
  }

  /** The bytes that a text stands for in {@code hex}, {@code base64} or {@code utf-8}. */
  public static Column to_binary(Column text) {
    return Column.fn("to_binary", text);
  }

  public static Column to_binary(Column text, Column format) {
    return Column.fn("to_binary", text, format);
  }

  /** A number, a date or bytes as text, in a format such as {@code $9,990.00}. */
  public static Column to_char(Column value, Column format) {
    return Column.fn("to_char", value, format);
  }

  /** The decimal that a text in a format such as {@code $9,990.00} stands for. */
  public static Column to_number(Column text, Column format) {
    return Column.fn("to_number", text, format);
  }

  /** A number, a date or bytes as text, in a format such as {@code $9,990.00}. */
  public static Column to_varchar(Column value, Column format) {
    return Column.fn("to_varchar", value, format);
  }

  /**
   * The text with each character of {@code from} replaced by the one at its place in {@code to}.
   */
  public static Column translate(Column text, String from, String to) {
    return Column.fn("translate", text, from, to);
  }

  /** The text without spaces, or these characters, at either end. */
  public static Column trim(Column text) {
    return Column.fn("trim", text);
  }

  public static Column trim(Column text, Column characters) {
    return Column.fn("trim", characters, text);
  }

  public static Column trim(Column text, String characters) {
    return Column.fn("trim", characters, text);
  }

  /** As {@code aes_decrypt}, but NULL if the key does not fit. */
  public static Column try_aes_decrypt(Column bytes, Column key) {
    return Column.fn("try_aes_decrypt", bytes, key);
  }

  public static Column try_aes_decrypt(Column bytes, Column key, Column mode) {
    return Column.fn("try_aes_decrypt", bytes, key, mode);
  }

  public static Column try_aes_decrypt(Column bytes, Column key, Column mode, Column padding) {
    return Column.fn("try_aes_decrypt", bytes, key, mode, padding);
  }

  public static Column try_aes_decrypt(
      Column bytes, Column key, Column mode, Column padding, Column associated) {
    return Column.fn("try_aes_decrypt", bytes, key, mode, padding, associated);
  }

  /** As {@code parse_url}, but NULL for a malformed URL. */
  public static Column try_parse_url(Column url, Column part) {
    return Column.fn("try_parse_url", url, part);
  }

  public static Column try_parse_url(Column url, Column part, Column key) {
    return Column.fn("try_parse_url", url, part, key);
  }

  /** As {@code to_binary}, but NULL for a malformed text. */
  public static Column try_to_binary(Column text) {
    return Column.fn("try_to_binary", text);
  }

  public static Column try_to_binary(Column text, Column format) {
    return Column.fn("try_to_binary", text, format);
  }

  /** As {@code to_number}, but NULL for a text that does not fit. */
  public static Column try_to_number(Column text, Column format) {
    return Column.fn("try_to_number", text, format);
  }

  /** As {@code url_decode}, but NULL for a malformed text. */
  public static Column try_url_decode(Column text) {
    return Column.fn("try_url_decode", text);
  }

  /** The text in upper case. */
  public static Column ucase(Column text) {
    return Column.fn("ucase", text);
  }

  /** The bytes that a Base64 text stands for. */
  public static Column unbase64(Column text) {
    return Column.fn("unbase64", text);
  }

  /** The bytes that a hexadecimal text stands for, or NULL. */
  public static Column unhex(Column text) {
    return Column.fn("unhex", text);
  }

  /** The text in upper case. */
  public static Column upper(Column text) {
    return Column.fn("upper", text);
  }

  /** The text that a form's field in a URL stands for. */
  public static Column url_decode(Column text) {
    return Column.fn("url_decode", text);
  }

  /** The text as a form's field in a URL. */
  public static Column url_encode(Column text) {
    return Column.fn("url_encode", text);
  }
}
