package dev.kindling.spark.sql.api.java;

import java.io.Serializable;

/** A function of 3 arguments, for use on columns. */
@FunctionalInterface
public interface UDF3<T1, T2, T3, R> extends Serializable {
  R call(T1 value1, T2 value2, T3 value3) throws Exception;
}
