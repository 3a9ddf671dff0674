package dev.kindling.profile.event;

/**
 * An amount of data. The record count is always exact.
 *
 * @param estimated whether the bytes come from a sample
 */
public record Volume(long records, long bytes, boolean estimated) {
  public static final Volume NONE = new Volume(0, 0, false);

  /** The sum of both. */
  public Volume plus(Volume other) {
    return new Volume(records + other.records, bytes + other.bytes, estimated || other.estimated);
  }
}
