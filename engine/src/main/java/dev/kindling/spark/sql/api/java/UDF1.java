package dev.kindling.spark.sql.api.java;

import java.io.Serializable;

/** A function of one argument, for use on columns. */
@FunctionalInterface
public interface UDF1<T1, R> extends Serializable {
  R call(T1 value1) throws Exception;
}
