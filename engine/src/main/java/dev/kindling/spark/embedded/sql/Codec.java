package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.data.Text;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.SqlType;
import java.io.Serializable;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** How the objects of one Java type are values of a column. */
public interface Codec extends Serializable {
  SqlType type();

  /** The column's value for an object that is not null. */
  Object ofPresent(Object object);

  /**
   * Reads a column of a type that may be narrower than its own, or have its fields in another
   * order.
   */
  Decoder decoderOf(SqlType actual, Reading reading);

  default @Nullable Object encode(@Nullable Object object) {
    return object == null ? null : ofPresent(object);
  }

  /** The settings under which columns are read. */
  record Reading(ZoneId zone, boolean java8Time) implements Serializable {
    public static Reading under(SqlSettings settings) {
      return new Reading(settings.zone(), settings.get(SqlSettings.JAVA8_TIME));
    }
  }

  static QueryException notA(SqlType type, Object object) {
    return QueryException.runtime(
        "INVALID_EXTERNAL_TYPE",
        "The "
            + object.getClass().getName()
            + " "
            + Text.oneLine(object, 100)
            + " cannot be a value of a column of "
            + type.sqlName()
            + ".");
  }

  static QueryException unreadable(SqlType actual, SqlType wanted) {
    return QueryException.analysis(
        "CANNOT_UP_CAST_DATATYPE",
        "A column of "
            + actual.sqlName()
            + " cannot be read as "
            + wanted.sqlName()
            + " without loss. Cast it first, or choose a wider Java type.");
  }
}
