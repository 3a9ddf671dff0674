package dev.kindling.engine.serial;

import dev.kindling.engine.data.Records;
import dev.kindling.profile.event.Volume;
import java.util.Iterator;
import java.util.List;

/** Records kept as the objects that they are. */
public record ObjectBlock<T>(List<T> objects, Volume volume) implements Block<T> {
  /** Takes over the list, and estimates its serialized size from a sample. */
  public static <T> ObjectBlock<T> of(List<T> objects) {
    return new ObjectBlock<>(
        objects, new Volume(objects.size(), Sizes.serialized(objects), !objects.isEmpty()));
  }

  @Override
  public Iterator<T> records() {
    return Records.numbered(objects.size(), objects::get);
  }
}
