package dev.kindling.spark.sql.api.java;

import java.io.Serializable;

/** A function of 5 arguments, for use on columns. */
@FunctionalInterface
public interface UDF5<T1, T2, T3, T4, T5, R> extends Serializable {
  R call(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) throws Exception;
}
