package dev.kindling.engine.serial;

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
    long bytes = Metrics.ON ? Sizes.serialized(objects) : 0;
    return new ObjectBlock<>(objects, new Volume(objects.size(), bytes, !objects.isEmpty()));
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
