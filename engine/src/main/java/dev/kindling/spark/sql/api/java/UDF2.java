package dev.kindling.spark.sql.api.java;

import java.io.Serializable;

/** A function of 2 arguments, for use on columns. */
@FunctionalInterface
public interface UDF2<T1, T2, R> extends Serializable {
  R call(T1 value1, T2 value2) throws Exception;
}
