package dev.kindling.spark.sql.api.java;

import java.io.Serializable;

/** A function of no argument, for use on columns. */
@FunctionalInterface
public interface UDF0<R> extends Serializable {
  R call() throws Exception;
}
