package dev.kindling.engine.serial;

import dev.kindling.engine.data.Bulk;
import dev.kindling.engine.data.Metrics;
import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;

/** Records kept as the objects that they are. */
public record ObjectBlock<T>(List<T> objects, Volume volume) implements Block<T> {
  /** Takes over the list, and estimates its serialized size from a sample. */
  public static <T> ObjectBlock<T> of(List<T> objects) {
    if (!objects.isEmpty() && objects.getFirst() instanceof Bulk) {
      return new ObjectBlock<>(objects, volumeInBulk(objects));
    }
    long bytes = Metrics.ON ? Sizes.serialized(objects) : 0;
    return new ObjectBlock<>(objects, new Volume(objects.size(), bytes, !objects.isEmpty()));
  }

  private static Volume volumeInBulk(List<?> objects) {
    long rows = 0;
    long bytes = 0;
    for (int at = 0; at < objects.size(); at++) {
      var bulk = (Bulk) objects.get(at);
      rows += bulk.rows();
      bytes += bulk.wireBytes();
    }
    return new Volume(rows, bytes, true);
  }

  @Override
  public Iterator<T> records() {
    return objects instanceof PackedRecords<T> packed
        ? packed.iterator()
        : Records.numbered(objects.size(), objects::get);
  }

  @Override
  public void writeTo(OutputStream out) throws IOException {
    RecordCodec.forThisThread().writeAll(records(), out);
  }
}
