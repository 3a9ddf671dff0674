package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.Decimal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A format of numbers such as {@code S$9,990.00}, in its parts. Those that it lacks are empty.
 *
 * @param whole its digits and commas before the point
 */
public record NumberPicture(
    String leadingSign,
    String leadingDollar,
    String whole,
    String point,
    String fraction,
    String trailingSign) {
  private static final Pattern SHAPE =
      Pattern.compile("(S|MI|)(\\$?)((?:[09]+(?:,[09]+)*)?)(\\.?)([09]*)(S|MI|PR|)");

  public static NumberPicture of(String format) {
    Matcher parts =
        SHAPE.matcher(format.toUpperCase(Locale.ROOT).replace('G', ',').replace('D', '.'));
    if (!parts.matches()
        || (parts.group(3) + parts.group(5)).isEmpty()
        || !(parts.group(1).isEmpty() || parts.group(6).isEmpty())) {
      throw QueryException.analysis(
          "INVALID_FORMAT.UNEXPECTED_TOKEN",
          "'"
              + format
              + "' is no format of numbers. It has an optional sign and $, digits (0 or 9) with"
              + " commas, and then a point with digits.");
    }
    return new NumberPicture(
        parts.group(1),
        parts.group(2),
        parts.group(3),
        parts.group(4),
        parts.group(5),
        parts.group(6));
  }

  public Decimal type() {
    return new Decimal(wholeDigits() + fraction.length(), fraction.length());
  }

  public String format(BigDecimal number) {
    boolean negative = number.signum() < 0;
    String digits = digits(number.abs().stripTrailingZeros());
    int blank = digits.length() - digits.stripLeading().length();
    String opening = trailingSign.equals("PR") && negative ? "<" : sign(leadingSign, negative);
    if (!leadingDollar.isEmpty()) {
      return opening + leadingDollar + digits + sign(trailingSign, negative);
    }
    return digits.substring(0, blank)
        + opening
        + digits.substring(blank)
        + sign(trailingSign, negative);
  }

  public BigDecimal parse(String text) {
    String opening = trailingSign.equals("PR") ? "(<?)" : "(" + signPattern(leadingSign) + ")";
    String afterPoint = point.isEmpty() ? "()" : "(?:\\.(\\d{0," + fraction.length() + "}))?";
    Matcher parts =
        Pattern.compile(
                opening
                    + Pattern.quote(leadingDollar)
                    + "([\\d,]*)"
                    + afterPoint
                    + "("
                    + signPattern(trailingSign)
                    + ")")
            .matcher(StringUtils.deleteWhitespace(text));
    if (!parts.matches()
        || !fitsWhole(parts.group(2))
        || parts.group(1).equals("<") != parts.group(4).equals(">")
        || text.isBlank()) {
      throw Failures.illegal(
          "INVALID_FORMAT.MISMATCH_INPUT", "'" + text + "' does not fit the format.");
    }
    var number =
        new BigDecimal(
            "0"
                + parts.group(2).replace(",", "")
                + "."
                + Objects.requireNonNullElse(parts.group(3), ""));
    boolean negative = StringUtils.containsAny(parts.group(1) + parts.group(4), '-', '<');
    return (negative ? number.negate() : number)
        .setScale(fraction.length(), RoundingMode.UNNECESSARY);
  }

  private int wholeDigits() {
    return whole.replace(",", "").length();
  }

  private boolean fitsWhole(String digits) {
    String shape = whole.replace('0', '9');
    String given = digits.replaceAll("\\d", "9");
    int firstPadded = ("," + whole).indexOf(",0");
    return shape.endsWith(given)
        && !given.startsWith(",")
        && (firstPadded < 0 || given.length() >= whole.length() - firstPadded);
  }

  private String digits(BigDecimal number) {
    String before =
        number.toBigInteger().signum() == 0
                && (fraction.isEmpty() || whole.isEmpty() || leadingSign.equals("S"))
            ? ""
            : number.toBigInteger().toString();
    if (before.length() > wholeDigits() || number.scale() > fraction.length()) {
      return (whole + point + fraction).replaceAll("[09]", "#").replaceAll(",|\\.$", " ");
    }
    String plain = number.setScale(fraction.length(), RoundingMode.UNNECESSARY).toPlainString();
    String after =
        point.isEmpty()
            ? ""
            : fraction.isEmpty() ? " " : "." + StringUtils.substringAfter(plain, '.');
    return grouped(before) + after;
  }

  /** Fills the places before the point. A run of places that starts with 0 is padded with zeros. */
  private String grouped(String digits) {
    String padded = StringUtils.leftPad(digits, wholeDigits());
    var text = new StringBuilder();
    int next = 0;
    for (String run : whole.split(",", -1)) {
      if (next > 0) {
        text.append(text.charAt(text.length() - 1) == ' ' ? ' ' : ',');
      }
      String piece = padded.substring(next, next + run.length());
      text.append(run.startsWith("0") ? piece.replace(' ', '0') : piece);
      next += run.length();
    }
    return text.toString();
  }

  private static String sign(String token, boolean negative) {
    return switch (token) {
      case "S" -> negative ? "-" : "+";
      case "MI" -> negative ? "-" : " ";
      case "PR" -> negative ? ">" : "  ";
      default -> "";
    };
  }

  private static String signPattern(String token) {
    return switch (token) {
      case "S" -> "[+-]?";
      case "MI" -> "-?";
      case "PR" -> ">?";
      default -> "";
    };
  }
}
