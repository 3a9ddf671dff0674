package dev.kindling.spark.sql.types;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.DayTime;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.YearMonth;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All the types of columns. */
@SuppressWarnings("checkstyle:ConstantName")
public final class DataTypes {
  private static final Map<SqlType, DataType> SIMPLE = new HashMap<>();

  public static final DataType BooleanType = simple(new BooleanType());
  public static final DataType ByteType = simple(new ByteType());
  public static final DataType ShortType = simple(new ShortType());
  public static final DataType IntegerType = simple(new IntegerType());
  public static final DataType LongType = simple(new LongType());
  public static final DataType FloatType = simple(new FloatType());
  public static final DataType DoubleType = simple(new DoubleType());
  public static final DataType StringType = simple(new StringType());
  public static final DataType BinaryType = simple(new BinaryType());
  public static final DataType DateType = simple(new DateType());
  public static final DataType TimestampType = simple(new TimestampType());
  public static final DataType TimestampNTZType = simple(new TimestampNTZType());
  public static final DataType CalendarIntervalType = simple(new CalendarIntervalType());
  public static final DataType NullType = simple(new NullType());

  private DataTypes() {}

  /** Ten digits, none of them after the point. */
  public static DecimalType createDecimalType() {
    return new DecimalType();
  }

  public static DecimalType createDecimalType(int precision, int scale) {
    return new DecimalType(precision, scale);
  }

  public static DayTimeIntervalType createDayTimeIntervalType() {
    return new DayTimeIntervalType(DayTime.DEFAULT);
  }

  public static YearMonthIntervalType createYearMonthIntervalType() {
    return new YearMonthIntervalType(YearMonth.DEFAULT);
  }

  public static ArrayType createArrayType(DataType element) {
    return createArrayType(element, true);
  }

  public static ArrayType createArrayType(DataType element, boolean containsNull) {
    return new ArrayType(element, containsNull);
  }

  public static MapType createMapType(DataType key, DataType value) {
    return createMapType(key, value, true);
  }

  public static MapType createMapType(DataType key, DataType value, boolean valueContainsNull) {
    return new MapType(key, value, valueContainsNull);
  }

  public static StructField createStructField(String name, DataType type, boolean nullable) {
    return createStructField(name, type, nullable, Metadata.empty());
  }

  public static StructField createStructField(
      String name, DataType type, boolean nullable, Metadata metadata) {
    return new StructField(name, type, nullable, metadata);
  }

  public static StructType createStructType(List<StructField> fields) {
    return createStructType(fields.toArray(StructField[]::new));
  }

  public static StructType createStructType(StructField[] fields) {
    if (Arrays.stream(fields).map(StructField::name).distinct().count() < fields.length) {
      throw new IllegalArgumentException("The fields of a struct need different names.");
    }
    return new StructType(fields);
  }

  static DataType of(Atomic type) {
    return requireNonNull(SIMPLE.get(type));
  }

  private static DataType simple(DataType type) {
    SIMPLE.put(type.sqlType(), type);
    return type;
  }
}
