package dev.kindling.spark.sql;

/** What a write does if its target exists. */
public enum SaveMode {
  Append,
  Overwrite,
  ErrorIfExists,
  Ignore
}
