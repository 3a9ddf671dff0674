package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.data.Text;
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
  public record Part(Struct.Field field, Codec codec, boolean primitive) implements Serializable {
    public static Part of(String name, Codec codec) {
      return of(name, codec, false);
    }

    static Part of(String name, Codec codec, boolean primitive) {
      return new Part(new Struct.Field(name, codec.type(), !primitive), codec, primitive);
    }

    String name() {
      return field.name();
    }
  }

  /** How the objects are taken apart and put together. */
  public interface Shape extends Serializable {
    /** Null if the object has another shape. */
    @Nullable Object @Nullable [] partsOf(Object object);

    Object assemble(@Nullable Object[] parts);

    /** Whether an object is made with this part, which then needs a column. */
    default boolean takes(int index) {
      return true;
    }

    /** Whether columns are found by their names, and not by their places. */
    default boolean matchesNames() {
      return false;
    }
  }

  @Override
  public Struct type() {
    return new Struct(parts.stream().map(Part::field).toList());
  }

  @Override
  public Object ofPresent(Object object) {
    return Arrays.asList(fieldsOf(object));
  }

  @Nullable Object[] fieldsOf(Object object) {
    @Nullable Object[] given = shape.partsOf(object);
    if (given == null) {
      throw Codec.notA(type(), object);
    }
    if (given.length != parts.size()) {
      throw QueryException.runtime(
          "INVALID_EXTERNAL_TYPE",
          "The row "
              + Text.oneLine(object, 100)
              + " has "
              + given.length
              + " values, for the columns "
              + type().names()
              + ".");
    }
    @Nullable Object[] fields = new Object[given.length];
    for (int index = 0; index < fields.length; index++) {
      Part part = parts.get(index);
      if (given[index] == null && !part.field().nullable()) {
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
    List<Feed> feeds =
        IntStream.range(0, parts.size())
            .filter(shape::takes)
            .mapToObj(index -> feed(index, struct, reading))
            .toList();
    return value -> assemble((List<?>) value, feeds);
  }

  /** Which column a part is read from, and how. */
  private record Feed(int part, int column, Decoder decoder) implements Serializable {}

  private Feed feed(int index, Struct columns, Reading reading) {
    Part part = parts.get(index);
    int column = shape.matchesNames() ? placeOf(part.name(), columns) : index;
    return new Feed(
        index, column, part.codec().decoderOf(columns.fields().get(column).type(), reading));
  }

  private Object assemble(List<?> fields, List<Feed> feeds) {
    @Nullable Object[] values = new Object[parts.size()];
    for (Feed feed : feeds) {
      int index = feed.part();
      values[index] = feed.decoder().decode(fields.get(feed.column()));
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
