package dev.kindling.visualizers.picture;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;

/**
 * What each partition of an RDD holds.
 *
 * @param sizes records in each partition
 * @param records each partition's records as text if they are few, and otherwise empty
 */
@JsonTypeName("partitions")
public record PartitionsPicture(List<Long> sizes, List<List<String>> records) implements Picture {
  /** Up to this many records in all are shown themselves. */
  public static final int MAX_RECORDS = 200;

  /** A record's text is cut to this many characters. */
  public static final int MAX_RECORD_LENGTH = 60;

  @Override
  public String text() {
    return sizes.toString();
  }
}
