package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.spark.embedded.scala.ScalaCollections;
import dev.kindling.spark.scala.collection.Seq;
import dev.kindling.spark.scala.jdk.javaapi.CollectionConverters;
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
 * @param javaType which of those it is read as; Scala's {@link Seq} for a row's value
 */
record ListCodec(Class<?> javaType, Codec element, boolean containsNull) implements Codec {

  @Override
  public SqlType type() {
    return new ArrayOf(element.type(), containsNull);
  }

  static List<?> elementsOf(Object arrayOrCollection) {
    if (arrayOrCollection instanceof Seq<?> sequence) {
      return CollectionConverters.asJava(sequence);
    }
    return arrayOrCollection instanceof Collection<?> collection
        ? new ArrayList<>(collection)
        : IntStream.range(0, Array.getLength(arrayOrCollection))
            .mapToObj(index -> Array.get(arrayOrCollection, index))
            .toList();
  }

  @Override
  public Object ofPresent(Object object) {
    if (!(object instanceof Collection<?> || object instanceof Seq<?>)
        && !object.getClass().isArray()) {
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
      List<@Nullable Object> list = new ArrayList<>();
      ((List<?>) value).forEach(each -> list.add(elements.decode(each)));
      return asJavaType(list);
    };
  }

  @SuppressWarnings("NullAway") // A sequence holds null wherever the array does.
  private Object asJavaType(List<@Nullable Object> list) {
    if (javaType == Seq.class) {
      return ScalaCollections.arrayOf(list);
    }
    if (!javaType.isArray()) {
      return Set.class.isAssignableFrom(javaType) ? new HashSet<>(list) : list;
    }
    if (javaType.getComponentType().isPrimitive() && list.contains(null)) {
      throw QueryException.runtime(
          "NOT_NULL_ASSERT_VIOLATION",
          "An array has a null, which " + javaType.getTypeName() + " cannot hold.");
    }
    Object array = Array.newInstance(javaType.getComponentType(), list.size());
    for (int index = 0; index < list.size(); index++) {
      Array.set(array, index, list.get(index));
    }
    return array;
  }
}
