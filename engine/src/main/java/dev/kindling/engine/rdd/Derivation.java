package dev.kindling.engine.rdd;

/** How each record of an RDD depends on those that it reads. Only following a record asks. */
public enum Derivation {
  /** On the one that was read last, as in {@code map}, {@code filter} and {@code union}. */
  STREAMED,
  /** On the one that was read last from each of two inputs, as in {@code zip}. */
  PAIRED,
  /** On all pairs with its key. */
  KEYED,
  /** On all records that are equal to it. */
  DEDUPLICATED,
  /** It is one of the pairs, which come out in another order. */
  SORTED,
  /** It is the next match of a left and a right value in the group that was read last. */
  JOINED,
  /** On any of them: the user's code sees the whole partition. */
  OPAQUE
}
