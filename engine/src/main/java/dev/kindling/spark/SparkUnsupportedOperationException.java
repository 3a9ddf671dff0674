package dev.kindling.spark;

/** An operation makes no sense for this RDD, such as taking the first record of an empty one. */
public class SparkUnsupportedOperationException extends UnsupportedOperationException
    implements SparkThrowable {
  private static final long serialVersionUID = 1;

  public SparkUnsupportedOperationException(String message) {
    super(message);
  }
}
