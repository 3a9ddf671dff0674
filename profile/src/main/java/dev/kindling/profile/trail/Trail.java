package dev.kindling.profile.trail;

import dev.kindling.profile.event.CallSite;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which records made one record, and through which operators and partitions they came.
 *
 * @param steps each after those that it reads, so the last one has the record that was followed
 */
public record Trail(List<Step> steps) {
  /** One that was read from a file may be anything. */
  public Trail {
    boolean whole =
        !steps.isEmpty()
            && IntStream.range(0, steps.size()).allMatch(place -> steps.get(place).fitsAt(place));
    if (!whole) {
      throw new IllegalArgumentException(
          "A trail's steps must have records, and follow their inputs");
    }
  }

  /** How an operator's record depends on what the operator read. */
  public enum Link {
    /** It was read from a collection or a file. */
    SOURCE,
    /** It is made of, or is, one record of each input. */
    RECORD,
    /** It is made of all records with its key. */
    KEY,
    /** The operator's code sees a whole partition, and may have used any of it. */
    PARTITION
  }

  /**
   * One operator, and those of its records that are on the way.
   *
   * @param inputs the places in the trail of the steps that they came from
   * @param shuffled those inputs from which they came through a shuffle
   * @param parts those of the first partitions that have some
   * @param records how many there are in all
   * @param partitions how many partitions have some
   */
  public record Step(
      String operator,
      @Nullable CallSite site,
      Link link,
      List<Integer> inputs,
      List<Integer> shuffled,
      List<Part> parts,
      int records,
      int partitions) {
    private boolean fitsAt(int place) {
      return !parts.isEmpty()
          && parts.stream().noneMatch(part -> part.texts().isEmpty())
          && inputs.stream().allMatch(input -> input >= 0 && input < place);
    }
  }

  /**
   * A step's records in one partition.
   *
   * @param texts the first of them
   * @param records how many there are in all
   * @param from where the records that made them are
   */
  public record Part(int partition, List<String> texts, int records, List<Origin> from) {}

  /** A partition of an earlier step, which is named by its place in the trail. */
  public record Origin(int step, int partition) {}
}
