package dev.kindling.spark.embedded.sql;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.SqlType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An array column as a list, a set or a Java array.
 *
 * @param javaType which of those it is read as; {@link ArraySeq} for a row's value
 */
record ListCodec(Class<?> javaType, Codec element, boolean containsNull) implements Codec {
  /** It prints as the Scala sequence that a row has on Spark. */
  static final class ArraySeq extends ArrayList<@Nullable Object> {
    private static final long serialVersionUID = 1;

    @Override
    public String toString() {
      return stream().map(String::valueOf).collect(joining(", ", "ArraySeq(", ")"));
    }
  }

  @Override
  public SqlType type() {
    return new ArrayOf(element.type(), containsNull);
  }

  static List<?> elementsOf(Object arrayOrCollection) {
    return arrayOrCollection instanceof Collection<?> collection
        ? new ArrayList<>(collection)
        : IntStream.range(0, Array.getLength(arrayOrCollection))
            .mapToObj(index -> Array.get(arrayOrCollection, index))
            .toList();
  }

  @Override
  public Object ofPresent(Object object) {
    if (!(object instanceof Collection<?>) && !object.getClass().isArray()) {
      throw Codec.notA(type(), object);
    }
    return elementsOf(object).stream().map(element::encode).toList();
  }

  @Override
  public Decoder decoderOf(SqlType actual, Reading reading) {
    if (!(actual instanceof ArrayOf array)) {
      throw Codec.unreadable(actual, type());
    }
    Decoder elements = element.decoderOf(array.element(), reading);
    return value -> {
      List<@Nullable Object> list = javaType == ArraySeq.class ? new ArraySeq() : new ArrayList<>();
      ((List<?>) value).forEach(each -> list.add(elements.decode(each)));
      return asJavaType(list);
    };
  }

  private Object asJavaType(List<@Nullable Object> list) {
    if (!javaType.isArray()) {
      return Set.class.isAssignableFrom(javaType) ? new HashSet<>(list) : list;
    }
    Object array = Array.newInstance(javaType.getComponentType(), list.size());
    for (int index = 0; index < list.size(); index++) {
      Array.set(array, index, list.get(index));
    }
    return array;
  }
}
