package dev.kindling.engine.sql.plan;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.UnaryOperator;

/** The numbers from one up to another, in so many partitions. */
public record Range(Attribute id, long start, long end, long step, int slices)
    implements Plan.Leaf {
  public BigInteger rowCount() {
    BigInteger span = BigInteger.valueOf(end).subtract(BigInteger.valueOf(start));
    return new BigDecimal(span)
        .divide(BigDecimal.valueOf(step), 0, RoundingMode.CEILING)
        .toBigInteger()
        .max(BigInteger.ZERO);
  }

  @Override
  public List<Attribute> output() {
    return List.of(id);
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new Range((Attribute) change.apply(id), start, end, step, slices);
  }

  @Override
  public String describe() {
    return "Range (" + start + ", " + end + ", step=" + step + ", splits=Some(" + slices + "))";
  }
}
