package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.function.value.Decimals;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;

/** Coerces the two operands of an operator. */
final class Operands {
  private Operands() {}

  /** Gives both the type in which they meet. */
  static SqlType unify(Call call) {
    narrowLiterals(call);
    return call.unify(_ -> true, "BINARY_OP_DIFF_TYPES");
  }

  /** Whether both are decimals now, each of its own precision. */
  static boolean asDecimals(Call call) {
    if (!meetAsDecimals(call)) {
      return false;
    }
    narrowLiterals(call);
    call.cast(0, Decimals.holding(call.type(0))).cast(1, Decimals.holding(call.type(1)));
    return true;
  }

  /** Beside a decimal, a whole literal has only the digits that it needs. */
  private static void narrowLiterals(Call call) {
    for (int i = 0; i < 2 && meetAsDecimals(call); i++) {
      if (call.argument(i) instanceof Literal(Long whole, SqlType type) && type != Atomic.BYTE) {
        call.cast(i, Decimal.of(BigDecimal.valueOf(whole)));
      }
    }
  }

  private static boolean meetAsDecimals(Call call) {
    SqlType left = call.type(0);
    SqlType right = call.type(1);
    return left instanceof Decimal
        ? right instanceof Decimal || right.isIntegral()
        : right instanceof Decimal && left.isIntegral();
  }
}
