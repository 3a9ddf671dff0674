package dev.kindling.engine.sql.function;

import org.jspecify.annotations.Nullable;

/** How two numbers vary, alone and together, over the rows that have both. */
final class CoMoments implements Summary<CoMoments> {
  private static final long serialVersionUID = 1;

  /** Which argument is x. A regression takes y first. */
  private final int xPlace;

  private final Moments xMoments = new Moments();
  private final Moments yMoments = new Moments();
  private double count;
  private double xSum;
  private double ySum;
  private double xMean;
  private double yMean;
  private double xSquares;
  private double ySquares;
  private double products;

  CoMoments(int xPlace) {
    this.xPlace = xPlace;
  }

  @Override
  public void add(Args args) {
    if (args.anyNull()) {
      return;
    }
    double x = args.real(xPlace);
    double y = args.real(1 - xPlace);
    double dx = x - xMean;
    double dy = y - yMean;
    count++;
    xSum += x;
    ySum += y;
    xMean += dx / count;
    yMean += dy / count;
    products += dx * (y - yMean);
    xSquares += dx * (x - xMean);
    ySquares += dy * (y - yMean);
    xMoments.add(x);
    yMoments.add(y);
  }

  @Override
  public void merge(CoMoments other) {
    double n1 = count;
    double n2 = other.count;
    count += n2;
    double dx = other.xMean - xMean;
    double dy = other.yMean - yMean;
    double xStep = count == 0 ? 0 : dx / count;
    double yStep = count == 0 ? 0 : dy / count;
    xSum += other.xSum;
    ySum += other.ySum;
    xMean += xStep * n2;
    yMean += yStep * n2;
    products = products + other.products + dx * yStep * n1 * n2;
    xSquares = xSquares + other.xSquares + dx * xStep * n1 * n2;
    ySquares = ySquares + other.ySquares + dy * yStep * n1 * n2;
    xMoments.merge(other.xMoments);
    yMoments.merge(other.yMoments);
  }

  @Override
  public long bytes() {
    return 200;
  }

  long count() {
    return (long) count;
  }

  @Nullable Double xAverage() {
    return count == 0 ? null : xSum / count;
  }

  @Nullable Double yAverage() {
    return count == 0 ? null : ySum / count;
  }

  @Nullable Double xSquares() {
    return xMoments.squares();
  }

  @Nullable Double ySquares() {
    return yMoments.squares();
  }

  @Nullable Double products() {
    return count == 0 ? null : products;
  }

  @Nullable Double covariance(int correction) {
    return count <= correction ? null : products / (count - correction);
  }

  @Nullable Double correlation() {
    return xSquares * ySquares == 0 ? null : products / Math.sqrt(xSquares * ySquares);
  }

  @Nullable Double slope() {
    Double spread = xSquares();
    return spread == null || spread == 0 ? null : products / spread;
  }

  @Nullable Double intercept() {
    Double slope = slope();
    return slope == null ? null : yMean - slope * xMean;
  }

  @Nullable Double determination() {
    if (xSquares == 0) {
      return null;
    }
    Double correlation = correlation();
    return correlation == null ? 1 : correlation * correlation;
  }
}
