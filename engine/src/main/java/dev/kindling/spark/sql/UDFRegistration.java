package dev.kindling.spark.sql;

import dev.kindling.engine.sql.session.Session;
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
import dev.kindling.spark.sql.expressions.UserDefinedFunction;
import dev.kindling.spark.sql.types.DataType;

/** Gives users' functions the names by which SQL and {@code callUDF} know them. */
public class UDFRegistration {
  private final dev.kindling.engine.sql.catalog.Catalog catalog;

  UDFRegistration(Session session) {
    catalog = session.catalog();
  }

  public UserDefinedFunction register(String name, UserDefinedFunction function) {
    UserDefinedFunction named = function.withName(name);
    catalog.register(name, named.userFunction());
    return named;
  }

  public void register(String name, UDF0<?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF1<?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF2<?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF3<?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF4<?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF5<?, ?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF6<?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF7<?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF8<?, ?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(String name, UDF9<?, ?, ?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }

  public void register(
      String name, UDF10<?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?> function, DataType result) {
    register(name, functions.udf(function, result));
  }
}
