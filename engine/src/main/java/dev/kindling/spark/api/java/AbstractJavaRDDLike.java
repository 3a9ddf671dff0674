package dev.kindling.spark.api.java;

import dev.kindling.engine.rdd.Rdd;
import dev.kindling.spark.rdd.RDD;

/** The base of the RDD wrappers. */
@SuppressWarnings("TypeParameterNaming") // They have Spark's names.
public abstract class AbstractJavaRDDLike<T, This extends JavaRDDLike<T, This>>
    implements JavaRDDLike<T, This> {
  private static final long serialVersionUID = 1;

  private final RDD<T> rdd;

  AbstractJavaRDDLike(RDD<T> rdd) {
    this.rdd = rdd;
  }

  @Override
  public RDD<T> rdd() {
    return rdd;
  }

  @Override
  public String toString() {
    return rdd.toString();
  }

  /** Wraps an RDD that was made from this one. */
  final This derived(Rdd<T> result) {
    return wrapRDD(RDD.of(context(), result));
  }

  /** The same RDD without what its kind of record adds. */
  final JavaRDD<T> asPlain() {
    return new JavaRDD<>(rdd);
  }

  /** Wraps the result of an operation on {@link #asPlain} as this one is. */
  final This like(JavaRDD<T> result) {
    return wrapRDD(result.rdd());
  }
}
