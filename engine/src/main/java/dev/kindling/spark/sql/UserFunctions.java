package dev.kindling.spark.sql;

import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.UserAggregate;
import dev.kindling.spark.embedded.sql.UserCode;
import dev.kindling.spark.embedded.sql.UserScalar;
import dev.kindling.spark.sql.api.java.UDF0;
import dev.kindling.spark.sql.api.java.UDF1;
import dev.kindling.spark.sql.api.java.UDF10;
import dev.kindling.spark.sql.api.java.UDF2;
import dev.kindling.spark.sql.api.java.UDF3;
import dev.kindling.spark.sql.api.java.UDF4;
import dev.kindling.spark.sql.api.java.UDF5;
import dev.kindling.spark.sql.api.java.UDF6;
import dev.kindling.spark.sql.api.java.UDF7;
import dev.kindling.spark.sql.api.java.UDF8;
import dev.kindling.spark.sql.api.java.UDF9;
import dev.kindling.spark.sql.expressions.Aggregator;
import dev.kindling.spark.sql.expressions.UserDefinedFunction;
import dev.kindling.spark.sql.types.DataType;

/** The part of {@link functions} that makes and calls users' own. */
class UserFunctions {
  UserFunctions() {}

  /** An aggregator as a function of columns, which the encoder turns into its input. */
  public static <I, B, O> UserDefinedFunction udaf(
      Aggregator<I, B, O> aggregator, Encoder<I> input) {
    return UserDefinedFunction.of(UserAggregate.ofColumns(aggregator, Encoding.of(input)));
  }

  public static Column callUDF(String name, Column... arguments) {
    return call_function(name, arguments);
  }

  @SuppressWarnings("checkstyle:MethodName")
  public static Column call_udf(String name, Column... arguments) {
    return call_function(name, arguments);
  }

  /** Any function that SQL knows by this name. */
  @SuppressWarnings("checkstyle:MethodName")
  public static Column call_function(String name, Column... arguments) {
    return Column.fn(name, (Object[]) arguments);
  }

  public static UserDefinedFunction udf(UDF0<?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 0, result));
  }

  public static UserDefinedFunction udf(UDF1<?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 1, result));
  }

  public static UserDefinedFunction udf(UDF2<?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 2, result));
  }

  public static UserDefinedFunction udf(UDF3<?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 3, result));
  }

  public static UserDefinedFunction udf(UDF4<?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 4, result));
  }

  public static UserDefinedFunction udf(UDF5<?, ?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 5, result));
  }

  public static UserDefinedFunction udf(UDF6<?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 6, result));
  }

  public static UserDefinedFunction udf(UDF7<?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 7, result));
  }

  public static UserDefinedFunction udf(UDF8<?, ?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 8, result));
  }

  public static UserDefinedFunction udf(
      UDF9<?, ?, ?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 9, result));
  }

  public static UserDefinedFunction udf(
      UDF10<?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    return UserDefinedFunction.of(UserScalar.of(UserCode.of(function), 10, result));
  }
}
