package dev.kindling.spark.embedded.sql;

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
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A user's function of any number of arguments. */
@FunctionalInterface
@SuppressWarnings({"unchecked", "NullAway"}) // The user's code gets null wherever a column has it.
public interface UserCode extends Serializable {
  @Nullable Object call(@Nullable Object[] arguments) throws Exception;

  static UserCode of(UDF0<?> function) {
    return _ -> function.call();
  }

  static <A> UserCode of(UDF1<A, ?> function) {
    return values -> function.call((A) values[0]);
  }

  static <A, B> UserCode of(UDF2<A, B, ?> function) {
    return values -> function.call((A) values[0], (B) values[1]);
  }

  static <A, B, C> UserCode of(UDF3<A, B, C, ?> function) {
    return values -> function.call((A) values[0], (B) values[1], (C) values[2]);
  }

  static <A, B, C, D> UserCode of(UDF4<A, B, C, D, ?> function) {
    return values -> function.call((A) values[0], (B) values[1], (C) values[2], (D) values[3]);
  }

  static <A, B, C, D, E> UserCode of(UDF5<A, B, C, D, E, ?> function) {
    return values ->
        function.call((A) values[0], (B) values[1], (C) values[2], (D) values[3], (E) values[4]);
  }

  static <A, B, C, D, E, F> UserCode of(UDF6<A, B, C, D, E, F, ?> function) {
    return values ->
        function.call(
            (A) values[0],
            (B) values[1],
            (C) values[2],
            (D) values[3],
            (E) values[4],
            (F) values[5]);
  }

  static <A, B, C, D, E, F, G> UserCode of(UDF7<A, B, C, D, E, F, G, ?> function) {
    return values ->
        function.call(
            (A) values[0],
            (B) values[1],
            (C) values[2],
            (D) values[3],
            (E) values[4],
            (F) values[5],
            (G) values[6]);
  }

  static <A, B, C, D, E, F, G, H> UserCode of(UDF8<A, B, C, D, E, F, G, H, ?> function) {
    return values ->
        function.call(
            (A) values[0],
            (B) values[1],
            (C) values[2],
            (D) values[3],
            (E) values[4],
            (F) values[5],
            (G) values[6],
            (H) values[7]);
  }

  static <A, B, C, D, E, F, G, H, I> UserCode of(UDF9<A, B, C, D, E, F, G, H, I, ?> function) {
    return values ->
        function.call(
            (A) values[0],
            (B) values[1],
            (C) values[2],
            (D) values[3],
            (E) values[4],
            (F) values[5],
            (G) values[6],
            (H) values[7],
            (I) values[8]);
  }

  static <A, B, C, D, E, F, G, H, I, J> UserCode of(
      UDF10<A, B, C, D, E, F, G, H, I, J, ?> function) {
    return values ->
        function.call(
            (A) values[0],
            (B) values[1],
            (C) values[2],
            (D) values[3],
            (E) values[4],
            (F) values[5],
            (G) values[6],
            (H) values[7],
            (I) values[8],
            (J) values[9]);
  }
}
