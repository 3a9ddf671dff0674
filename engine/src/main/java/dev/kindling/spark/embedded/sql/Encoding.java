package dev.kindling.spark.embedded.sql;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.Tuple3;
import dev.kindling.spark.scala.Tuple4;
import dev.kindling.spark.scala.Tuple5;
import dev.kindling.spark.sql.Encoder;
import dev.kindling.spark.sql.Row;
import dev.kindling.spark.sql.catalyst.encoders.AgnosticEncoder;
import dev.kindling.spark.sql.types.StructType;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An encoder. A struct's fields are the columns, and any other value is the one column.
 *
 * @param codec null for a DataFrame, whose rows are as its columns are
 */
public record Encoding<T>(Class<?> javaType, @Nullable Codec codec) implements AgnosticEncoder<T> {
  public static final Encoding<Row> ROWS = new Encoding<>(Row.class, null);

  /** Makes objects of rows. */
  @FunctionalInterface
  public interface RowReader<T> extends Serializable {
    T read(@Nullable Object[] row);
  }

  public static <T> Encoding<T> of(Encoder<T> encoder) {
    return (Encoding<T>) encoder;
  }

  public static <T> Encoding<T> tuple(List<? extends Encoder<?>> elements) {
    List<Codec> codecs = elements.stream().map(element -> of(element).requireCodec()).toList();
    return new Encoding<>(
        List.of(Tuple2.class, Tuple3.class, Tuple4.class, Tuple5.class).get(codecs.size() - 2),
        Products.of(codecs));
  }

  /** One that can also write, given the columns that it has been reading. */
  public Encoding<T> fixedTo(Struct columns, SqlSettings settings) {
    return codec != null
        ? this
        : new Encoding<>(
            javaType, JavaValues.rowsOf(columns, settings.get(SqlSettings.JAVA8_TIME), false));
  }

  public boolean isStruct() {
    return codec == null || codec instanceof StructCodec;
  }

  public Codec requireCodec() {
    return requireNonNull(codec);
  }

  @Override
  public StructType schema() {
    return StructType.of(columns());
  }

  public Struct columns() {
    return codec instanceof StructCodec struct
        ? struct.type()
        : new Struct(List.of(new Struct.Field("value", requireCodec().type(), true)));
  }

  public @Nullable Object[] rowOf(@Nullable Object object) {
    if (!(codec instanceof StructCodec struct)) {
      return new @Nullable Object[] {requireCodec().encode(object)};
    }
    if (object == null) {
      throw QueryException.runtime("NOT_NULL_ASSERT_VIOLATION", "A whole row cannot be null.");
    }
    return struct.fieldsOf(object);
  }

  /** It throws if the columns do not fit. */
  @SuppressWarnings({"unchecked", "NullAway"}) // A Dataset holds null wherever its one column does.
  public RowReader<T> readerOf(Struct columns, SqlSettings settings) {
    Codec fixed = fixedTo(columns, settings).requireCodec();
    if (isStruct()) {
      Decoder decoder = fixed.decoderOf(columns, Codec.Reading.under(settings));
      return row -> (T) decoder.ofPresent(Arrays.asList(row));
    }
    if (columns.fields().size() != 1) {
      throw QueryException.analysis(
          "UNSUPPORTED_DESERIALIZER.FIELD_NUMBER_MISMATCH",
          "A "
              + javaType.getSimpleName()
              + " is one column, and there are "
              + columns.names()
              + ".");
    }
    Decoder decoder = fixed.decoderOf(columns.types().getFirst(), Codec.Reading.under(settings));
    return row -> (T) decoder.decode(row[0]);
  }

  public Encoding<List<T>> inList() {
    return new Encoding<>(List.class, new ListCodec(List.class, requireCodec(), true));
  }
}
