package dev.kindling.visualizers.charting;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Evenly spaced round numbers, for the marks of an axis and the edges of bins. */
public final class RoundNumbers {
  private static final int MOST_PLAIN_DIGITS = 13;

  private RoundNumbers() {}

  /**
   * At least two, from no more than a range's least to no less than its greatest.
   *
   * @param steps about how many steps there may be
   * @param finest the smallest step that makes sense
   */
  public static List<BigDecimal> covering(Rows.Range range, int steps, double finest) {
    double size = Math.max(Math.abs(range.least()), Math.abs(range.greatest()));
    double even = range.greatest() / steps - range.least() / steps;
    double wanted = even > 0 ? even : size == 0 ? 1 : size / 10;
    BigDecimal step = stepOf(Math.max(wanted, Math.max(finest, 8 * Math.ulp(size))));
    BigDecimal next =
        BigDecimal.valueOf(range.least()).divide(step, 0, RoundingMode.FLOOR).multiply(step);
    List<BigDecimal> numbers = new ArrayList<>(List.of(next));
    do {
      next = next.add(step);
      numbers.add(next);
    } while (next.compareTo(BigDecimal.valueOf(range.greatest())) < 0);
    return numbers;
  }

  /** The nearest finite double. */
  public static double valueOf(BigDecimal number) {
    return Math.clamp(number.doubleValue(), -Double.MAX_VALUE, Double.MAX_VALUE);
  }

  /** Exactly, with thousands marked from five digits on, so that a year stays a year. */
  public static String textOf(BigDecimal number) {
    BigDecimal bare = number.stripTrailingZeros();
    if (Math.abs(bare.scale()) >= MOST_PLAIN_DIGITS) {
      return bare.toString();
    }
    String grouping = bare.precision() - bare.scale() > 4 ? "," : "";
    String pattern = "%" + grouping + "." + Math.max(0, bare.scale()) + "f";
    return String.format(Locale.ROOT, pattern, bare);
  }

  private static BigDecimal stepOf(double least) {
    int power = (int) Math.floor(Math.log10(least));
    return IntStream.of(1, 2, 5)
        .mapToObj(digit -> BigDecimal.valueOf(digit, -power))
        .filter(step -> step.doubleValue() >= least)
        .findFirst()
        .orElse(BigDecimal.TEN.scaleByPowerOfTen(power));
  }
}
