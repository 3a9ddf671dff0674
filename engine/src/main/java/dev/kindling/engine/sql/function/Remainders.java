package dev.kindling.engine.sql.function;

import java.util.Arrays;

/**
 * Remainders by one positive divisor, for which multiplying is several times faster than dividing.
 */
final class Remainders {
  private Remainders() {}

  static boolean suit(long[] divisors) {
    int last = divisors.length - 1;
    return last > 0
        && divisors[0] > 0
        && divisors[0] <= Integer.MAX_VALUE
        && Arrays.equals(divisors, 0, last, divisors, 1, last + 1);
  }

  /** Each has its value's sign, or if {@code positive} is moved up by the divisor instead. */
  static long[] of(long[] values, long divisor, boolean positive) {
    long reciprocal = Long.divideUnsigned(-1L, divisor);
    long lift = positive ? divisor : 0;
    var remainders = new long[values.length];
    for (int row = 0; row < values.length; row++) {
      long sign = values[row] >> (Long.SIZE - 1);
      long magnitude = (values[row] ^ sign) - sign;
      // The quotient is right or one short.
      long rest = magnitude - Math.unsignedMultiplyHigh(magnitude, reciprocal) * divisor - divisor;
      rest += (rest >> (Long.SIZE - 1)) & divisor;
      long signed = (rest ^ sign) - sign;
      remainders[row] = signed + ((signed >> (Long.SIZE - 1)) & lift);
    }
    return remainders;
  }
}
