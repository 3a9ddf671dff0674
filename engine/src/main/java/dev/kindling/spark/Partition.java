package dev.kindling.spark;

import java.io.Serializable;

/** One of an RDD's partitions. */
public interface Partition extends Serializable {
  /** Its place in the RDD, from 0. */
  int index();
}
