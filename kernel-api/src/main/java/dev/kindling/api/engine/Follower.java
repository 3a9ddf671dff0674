package dev.kindling.api.engine;

import dev.kindling.profile.trail.Trail;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows records of one RDD back to its inputs, by computing them again. Where it cannot, it
 * throws an unchecked exception that says why.
 */
public interface Follower {
  /** Follows the first record that is equal to this one. */
  Trail follow(@Nullable Object record);

  /** Follows the record in this place, which an earlier job found to have a text that fits. */
  Trail followAt(int partition, int position, Predicate<String> fits);

  /** One that follows nothing, for this reason. */
  static Follower refusing(String reason) {
    return new Follower() {
      @Override
      public Trail follow(@Nullable Object record) {
        throw new UnsupportedOperationException(reason);
      }

      @Override
      public Trail followAt(int partition, int position, Predicate<String> fits) {
        throw new UnsupportedOperationException(reason);
      }
    };
  }
}
