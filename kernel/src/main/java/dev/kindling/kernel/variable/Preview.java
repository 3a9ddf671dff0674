package dev.kindling.kernel.variable;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value on one short line. It calls {@code toString} only where that is known to be harmless, so
 * an object of a cell's class shows its fields, and a collection only its first elements.
 */
final class Preview {
  private static final int MAX_LENGTH = 200;
  private static final int MAX_DEPTH = 4;
  private static final int MAX_BITS = 4_096;
  private static final Pattern PRINTS_ITSELF =
      Pattern.compile(
          "java\\.(?:lang\\.(?:Boolean|Character|Byte|Short|Integer|Long|Float|Double|Class)|math\\..*|time\\..*|sql\\.(?:Date|Timestamp)"
              + "|io\\.File|net\\.URI|util\\.(?:Date|UUID|Locale|regex\\.Pattern|Optional(?:Int|Long|Double)|\\w+SummaryStatistics|concurrent\\.atomic\\.(?:Atomic(?:Integer|Long|Boolean)|LongAdder)))"
              + "|sun\\.nio\\.fs\\.\\w+Path"
              + "|[\\w.]+\\.spark\\.(?:sql\\.Column|sql\\.types\\.\\w+Type\\$?|storage\\.StorageLevel|util\\.(?:(?:Long|Double)Accumulator|StatCounter))");
  private static final Pattern TUPLE = Pattern.compile("(?:[\\w.]+\\.)?scala\\.Tuple\\d+");
  private static final Pattern SHOWS_FIELDS =
      Pattern.compile("REPL\\..*|[\\w.]+\\.spark\\.api\\.java\\.Optional");

  private final StringBuilder text = new StringBuilder();

  private Preview() {}

  static String of(@Nullable Object value) {
    var preview = new Preview();
    preview.write(value, 0);
    return shortened(preview.text.toString());
  }

  /** Text on one line of bounded length. */
  static String shortened(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= MAX_LENGTH;
    String kept = fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH - 1)) + "…";
    return kept.replace("\n", "\\n").replaceAll("\\p{Cntrl}", " ");
  }

  /** How many elements it has, if it is an array or a collection that is safe to ask. */
  static OptionalInt sizeOf(Object value) {
    return switch (value) {
      case Collection<?> all when !isOfCell(value) -> OptionalInt.of(all.size());
      case Map<?, ?> all when !isOfCell(value) -> OptionalInt.of(all.size());
      default ->
          value.getClass().isArray() ? OptionalInt.of(Array.getLength(value)) : OptionalInt.empty();
    };
  }

  private void write(@Nullable Object value, int depth) {
    if (value == null) {
      text.append("null");
    } else if (depth > MAX_DEPTH) {
      text.append('…');
    } else if (value instanceof Enum<?> constant) {
      text.append(constant.name());
    } else if (SHOWS_FIELDS.matcher(value.getClass().getName()).matches()
        && !value.getClass().isHidden()) {
      writeAll(
          value.getClass().getSimpleName().replaceFirst("^\\$.*", "") + "[",
          fieldsOf(value).entrySet().iterator(),
          "]",
          depth);
    } else {
      writeKnown(value, depth);
    }
  }

  private void writeKnown(Object value, int depth) {
    String className = value.getClass().getName();
    switch (value) {
      case Object _ when value.getClass().isHidden() -> text.append("a function");
      case CharSequence chars ->
          text.append('"').append(chars, 0, Math.min(chars.length(), 2 * MAX_LENGTH)).append('"');
      case Collection<?> all -> writeAll("[", all.iterator(), "]", depth);
      case Map<?, ?> all -> writeAll("{", all.entrySet().iterator(), "}", depth);
      case Map.Entry<?, ?> entry -> writeEntry(entry, depth);
      case Optional<?> maybe -> writeAll("Optional[", maybe.stream().iterator(), "]", depth);
      case BigInteger number when number.bitLength() > MAX_BITS -> text.append("a huge number");
      case BigDecimal number when number.unscaledValue().bitLength() > MAX_BITS ->
          text.append("a huge number");
      case Object _ when value.getClass().isArray() ->
          writeAll(
              "[",
              IntStream.range(0, Array.getLength(value))
                  .mapToObj(i -> Array.get(value, i))
                  .iterator(),
              "]",
              depth);
      case Object _ when className.contains(".catalyst.expressions.GenericRow") ->
          write(fieldsOf(value).get("values"), depth);
      case Object _ when TUPLE.matcher(className).matches() ->
          writeAll("(", fieldsOf(value).values().iterator(), ")", depth);
      default ->
          text.append(
              PRINTS_ITSELF.matcher(className).matches()
                  ? value
                  : value.getClass().getSimpleName());
    }
  }

  private void writeEntry(Map.Entry<?, ?> entry, int depth) {
    if (entry.getKey() instanceof String key) {
      text.append(key, 0, Math.min(key.length(), 2 * MAX_LENGTH));
    } else {
      write(entry.getKey(), depth);
    }
    text.append('=');
    write(entry.getValue(), depth + 1);
  }

  private void writeAll(String opening, Iterator<?> items, String closing, int depth) {
    text.append(opening);
    // A character may take two chars.
    for (String separator = "";
        items.hasNext() && text.length() <= 2 * MAX_LENGTH;
        separator = ", ") {
      text.append(separator);
      Object item = items.next();
      write(item, item instanceof Map.Entry<?, ?> ? depth : depth + 1);
    }
    text.append(closing);
  }

  private static Map<String, @Nullable Object> fieldsOf(Object value) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && !field.getName().contains("$")
            && field.trySetAccessible()) {
          fields.put(field.getName(), read(field, value));
        }
      }
    }
    return fields;
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean isOfCell(Object value) {
    return value.getClass().getName().startsWith("REPL.");
  }
}
