package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A struct, or a whole row, as an object with several parts: a Row, a tuple or a bean. */
public record StructCodec(List<Part> parts, Shape shape) implements Codec {
  /** One field. A primitive cannot be read from a null. */
  public record Part(String name, Codec codec, boolean nullable, boolean primitive)
      implements Serializable {
    public static Part of(String name, Codec codec) {
      return new Part(name, codec, true, false);
    }
  }

  /** How the objects are taken apart and put together. */
  public interface Shape extends Serializable {
    /** Null if the object has another shape. */
    @Nullable Object @Nullable [] partsOf(Object object);

    Object assemble(@Nullable Object[] parts);

    /** Whether columns are found by their names, and not by their places. */
    default boolean matchesNames() {
      return false;
    }
  }

  @Override
  public Struct type() {
    return new Struct(
        parts.stream()
            .map(part -> new Struct.Field(part.name(), part.codec().type(), part.nullable()))
            .toList());
  }

  @Override
  public Object ofPresent(Object object) {
    return Arrays.asList(fieldsOf(object));
  }

  @Nullable Object[] fieldsOf(Object object) {
    @Nullable Object[] given = shape.partsOf(object);
    if (given == null || given.length != parts.size()) {
      throw Codec.notA(type(), object);
    }
    @Nullable Object[] fields = new Object[given.length];
    for (int index = 0; index < fields.length; index++) {
      Part part = parts.get(index);
      if (given[index] == null && !part.nullable()) {
        throw unexpectedNull(part);
      }
      fields[index] = part.codec().encode(given[index]);
    }
    return fields;
  }

  @Override
  public Decoder decoderOf(SqlType actual, Reading reading) {
    if (!(actual instanceof Struct struct)) {
      throw Codec.unreadable(actual, type());
    }
    if (!shape.matchesNames() && struct.fields().size() != parts.size()) {
      throw QueryException.analysis(
          "UNSUPPORTED_DESERIALIZER.FIELD_NUMBER_MISMATCH",
          "The encoder takes " + parts.size() + " columns, and there are " + struct.names() + ".");
    }
    int[] places =
        IntStream.range(0, parts.size())
            .map(index -> shape.matchesNames() ? placeOf(parts.get(index).name(), struct) : index)
            .toArray();
    var decoders = new Decoder[places.length];
    Arrays.setAll(
        decoders,
        index ->
            parts.get(index).codec().decoderOf(struct.fields().get(places[index]).type(), reading));
    return value -> assemble((List<?>) value, places, decoders);
  }

  private Object assemble(List<?> fields, int[] places, Decoder[] decoders) {
    @Nullable Object[] values = new Object[places.length];
    for (int index = 0; index < values.length; index++) {
      values[index] = decoders[index].decode(fields.get(places[index]));
      if (values[index] == null && parts.get(index).primitive()) {
        throw unexpectedNull(parts.get(index));
      }
    }
    return shape.assemble(values);
  }

  private static int placeOf(String name, Struct struct) {
    List<String> names = struct.names();
    int[] places =
        IntStream.range(0, names.size())
            .filter(index -> names.get(index).equalsIgnoreCase(name))
            .toArray();
    if (places.length > 1) {
      throw QueryException.analysis(
          "AMBIGUOUS_REFERENCE",
          "The encoder takes " + Identifiers.quote(name) + ", which several columns are named.");
    }
    if (places.length == 0) {
      throw QueryException.analysis(
          "UNRESOLVED_COLUMN.WITH_SUGGESTION",
          "The encoder takes a column "
              + Identifiers.quote(name)
              + ", and there is none."
              + Suggestions.didYouMean(name, names));
    }
    return places[0];
  }

  private static QueryException unexpectedNull(Part part) {
    return QueryException.runtime(
        "NOT_NULL_ASSERT_VIOLATION",
        Identifiers.quote(part.name()) + " is null, which its type does not allow.");
  }
}
