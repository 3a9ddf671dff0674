package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.ops.NarrowOps;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.PartitionFunction;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.function.json.JsonOptions;
import dev.kindling.engine.sql.function.json.JsonReader;
import dev.kindling.engine.sql.plan.Source;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lines of text as a query's rows: each is one string, or else has JSON objects. */
public record LineSource(Format format, Lines lines, Struct schema, ZoneId zone) implements Source {
  /** What a line holds. */
  public enum Format {
    TEXT,
    JSON
  }

  @Override
  public String logicalName() {
    return "Relation " + formatName();
  }

  @Override
  public String physicalName() {
    return "Scan " + formatName();
  }

  @Override
  public long sizeInBytes() {
    return lines.bytes();
  }

  @Override
  public int columnCount() {
    return schema.fields().size();
  }

  @Override
  public Rdd<Batch> read(Call call, int[] columns) {
    var wanted = new Struct(Arrays.stream(columns).mapToObj(schema.fields()::get).toList());
    return new NarrowOps<>(call, lines.rdd()).opaque(false, parser(format, wanted, zone));
  }

  private static PartitionFunction<String, Batch> parser(
      Format format, Struct wanted, ZoneId zone) {
    return (texts, _) -> Rows.batched(rowsOf(texts, format, wanted, zone), wanted.types());
  }

  private static Iterator<@Nullable Object[]> rowsOf(
      Iterator<String> texts, Format format, Struct wanted, ZoneId zone) {
    if (format == Format.TEXT) {
      return Records.map(
          texts, text -> Collections.nCopies(wanted.fields().size(), text).toArray());
    }
    var reader = new JsonReader(wanted, new JsonOptions(Map.of(), zone));
    return Records.map(
        Records.flatMap(texts, text -> reader.records(text).iterator()), List::toArray);
  }

  private String formatName() {
    return format.name().toLowerCase(Locale.ROOT);
  }
}
