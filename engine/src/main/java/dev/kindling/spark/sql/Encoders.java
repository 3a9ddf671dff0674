package dev.kindling.spark.sql;

import dev.kindling.spark.embedded.sql.Beans;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.JavaValues;
import dev.kindling.spark.embedded.sql.SerializedCodec;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.Tuple3;
import dev.kindling.spark.scala.Tuple4;
import dev.kindling.spark.scala.Tuple5;
import dev.kindling.spark.sql.types.StructType;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.List;

/** The encoders of Java's values, beans and tuples. */
@SuppressWarnings("checkstyle:MethodName")
public final class Encoders {
  private Encoders() {}

  public static Encoder<Boolean> BOOLEAN() {
    return bean(Boolean.class);
  }

  public static Encoder<Byte> BYTE() {
    return bean(Byte.class);
  }

  public static Encoder<Short> SHORT() {
    return bean(Short.class);
  }

  public static Encoder<Integer> INT() {
    return bean(Integer.class);
  }

  public static Encoder<Long> LONG() {
    return bean(Long.class);
  }

  public static Encoder<Float> FLOAT() {
    return bean(Float.class);
  }

  public static Encoder<Double> DOUBLE() {
    return bean(Double.class);
  }

  public static Encoder<String> STRING() {
    return bean(String.class);
  }

  public static Encoder<byte[]> BINARY() {
    return bean(byte[].class);
  }

  public static Encoder<BigDecimal> DECIMAL() {
    return bean(BigDecimal.class);
  }

  public static Encoder<Date> DATE() {
    return bean(Date.class);
  }

  public static Encoder<LocalDate> LOCALDATE() {
    return bean(LocalDate.class);
  }

  public static Encoder<Timestamp> TIMESTAMP() {
    return bean(Timestamp.class);
  }

  public static Encoder<Instant> INSTANT() {
    return bean(Instant.class);
  }

  public static Encoder<LocalDateTime> LOCALDATETIME() {
    return bean(LocalDateTime.class);
  }

  public static Encoder<Duration> DURATION() {
    return bean(Duration.class);
  }

  public static Encoder<Period> PERIOD() {
    return bean(Period.class);
  }

  /** A column for each getter, in the order of their names. */
  public static <T> Encoder<T> bean(Class<T> type) {
    return new Encoding<>(type, Errors.translating(() -> Beans.codecOf(type)));
  }

  public static Encoder<Row> row(StructType schema) {
    return new Encoding<>(Row.class, JavaValues.rowsOf(schema.sqlType(), false, true));
  }

  /** One binary column. The objects need not be serializable. */
  public static <T> Encoder<T> kryo(Class<T> type) {
    return new Encoding<>(type, new SerializedCodec(type, true));
  }

  /** One binary column. */
  public static <T> Encoder<T> javaSerialization(Class<T> type) {
    return new Encoding<>(type, new SerializedCodec(type, false));
  }

  public static <A, B> Encoder<Tuple2<A, B>> tuple(Encoder<A> first, Encoder<B> second) {
    return Encoding.tuple(List.of(first, second));
  }

  public static <A, B, C> Encoder<Tuple3<A, B, C>> tuple(
      Encoder<A> first, Encoder<B> second, Encoder<C> third) {
    return Encoding.tuple(List.of(first, second, third));
  }

  public static <A, B, C, D> Encoder<Tuple4<A, B, C, D>> tuple(
      Encoder<A> first, Encoder<B> second, Encoder<C> third, Encoder<D> fourth) {
    return Encoding.tuple(List.of(first, second, third, fourth));
  }

  public static <A, B, C, D, E> Encoder<Tuple5<A, B, C, D, E>> tuple(
      Encoder<A> first, Encoder<B> second, Encoder<C> third, Encoder<D> fourth, Encoder<E> fifth) {
    return Encoding.tuple(List.of(first, second, third, fourth, fifth));
  }
}
