package dev.kindling.spark.serializer;

/** A way to turn records into bytes. The embedded engine follows the rules of Java's alone. */
public abstract class Serializer {
  Serializer() {}
}
