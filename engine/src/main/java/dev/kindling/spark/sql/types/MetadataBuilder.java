package dev.kindling.spark.sql.types;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers a field's {@link Metadata}. */
public class MetadataBuilder {
  private final Map<String, Object> entries = new LinkedHashMap<>();

  public MetadataBuilder withMetadata(Metadata metadata) {
    entries.putAll(metadata.entries());
    return this;
  }

  public MetadataBuilder putString(String key, String value) {
    return put(key, value);
  }

  public MetadataBuilder putLong(String key, long value) {
    return put(key, value);
  }

  public MetadataBuilder putDouble(String key, double value) {
    return put(key, value);
  }

  public MetadataBuilder putBoolean(String key, boolean value) {
    return put(key, value);
  }

  public MetadataBuilder putStringArray(String key, String[] values) {
    return put(key, List.of(values));
  }

  public MetadataBuilder remove(String key) {
    entries.remove(key);
    return this;
  }

  public Metadata build() {
    return new Metadata(entries);
  }

  private MetadataBuilder put(String key, Object value) {
    entries.put(key, value);
    return this;
  }
}
