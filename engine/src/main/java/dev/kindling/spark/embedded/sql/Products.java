package dev.kindling.spark.embedded.sql;

import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.Tuple3;
import dev.kindling.spark.scala.Tuple4;
import dev.kindling.spark.scala.Tuple5;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tuples as structs. */
public record Products() implements StructCodec.Shape {
  public static StructCodec of(List<Codec> elements) {
    return new StructCodec(
        IntStream.range(0, elements.size())
            .mapToObj(index -> StructCodec.Part.of("_" + (index + 1), elements.get(index)))
            .toList(),
        new Products());
  }

  static @Nullable Object @Nullable [] elementsOf(Object object) {
    return switch (object) {
      case Tuple2<?, ?> tuple -> new Object[] {tuple._1, tuple._2};
      case Tuple3<?, ?, ?> tuple -> new Object[] {tuple._1, tuple._2, tuple._3};
      case Tuple4<?, ?, ?, ?> tuple -> new Object[] {tuple._1, tuple._2, tuple._3, tuple._4};
      case Tuple5<?, ?, ?, ?, ?> tuple ->
          new Object[] {tuple._1, tuple._2, tuple._3, tuple._4, tuple._5};
      default -> null;
    };
  }

  @Override
  public @Nullable Object @Nullable [] partsOf(Object object) {
    return elementsOf(object);
  }

  @Override
  @SuppressWarnings("NullAway") // A tuple holds null wherever a column does.
  public Object assemble(@Nullable Object[] parts) {
    return switch (parts.length) {
      case 2 -> new Tuple2<>(parts[0], parts[1]);
      case 3 -> new Tuple3<>(parts[0], parts[1], parts[2]);
      case 4 -> new Tuple4<>(parts[0], parts[1], parts[2], parts[3]);
      default -> new Tuple5<>(parts[0], parts[1], parts[2], parts[3], parts[4]);
    };
  }
}
