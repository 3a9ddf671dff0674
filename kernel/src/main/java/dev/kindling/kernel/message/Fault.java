package dev.kindling.kernel.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Something that the user does to the cluster, whether or not a cell is running. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "fault")
public sealed interface Fault {
  /** Ends an executor. */
  record Kill(int executor) implements Fault {}

  /** Makes an executor's tasks take this many times as long; 1 is normal again. */
  record Slow(int executor, double factor) implements Fault {}

  /** Starts one more executor. */
  record Add() implements Fault {}
}
