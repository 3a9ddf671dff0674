package dev.kindling.spark.sql.api.java;

import java.io.Serializable;

/** A function of 9 arguments, for use on columns. */
@FunctionalInterface
public interface UDF9<T1, T2, T3, T4, T5, T6, T7, T8, T9, R> extends Serializable {
  R call(
      T1 value1,
      T2 value2,
      T3 value3,
      T4 value4,
      T5 value5,
      T6 value6,
      T7 value7,
      T8 value8,
      T9 value9)
      throws Exception;
}
