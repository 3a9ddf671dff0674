package dev.kindling.spark.serializer;

import dev.kindling.spark.SparkConf;

/** Spark's default: records must be {@link java.io.Serializable}. */
public class JavaSerializer extends Serializer {
  public JavaSerializer(SparkConf conf) {}
}
