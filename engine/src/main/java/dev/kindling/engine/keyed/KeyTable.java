package dev.kindling.engine.keyed;

/**
 * Gathers values by key in memory. Keys are numbered from 0 in the order in which they came.
 *
 * @param <C> what it makes of one key's values
 */
interface KeyTable<K, C> {
  int size();

  K key(int number);

  /** Nothing may be added once this has been called. */
  C result(int number);

  /** About how much heap it holds. */
  long bytes();
}
