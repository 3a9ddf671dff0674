package dev.kindling.engine.serial;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Copies a bean or a list whose parts are all immutable, which needs no trip through bytes. */
final class FlatCopy {
  private static final int MAX_ELEMENTS = 1024;

  private static final ClassValue<ObjectInstantiator<?>> BLANKS =
      new ClassValue<>() {
        @Override
        protected ObjectInstantiator<?> computeValue(Class<?> type) {
          return new StdInstantiatorStrategy().newInstantiatorOf(type);
        }
      };

  private FlatCopy() {}

  /** The copy, or null if the value is not flat. */
  static @Nullable Object of(Object value) {
    Class<?> type = value.getClass();
    if (type == ArrayList.class) {
      var list = (List<?>) value;
      return list.size() <= MAX_ELEMENTS && Immutability.allAreDeep(list, 0)
          ? new ArrayList<>(list)
          : null;
    }
    ClassShape shape = ClassShape.of(type);
    if (!shape.plain() || type.isRecord() || type.isHidden()) {
      return null;
    }
    Object copy = BLANKS.get(type).newInstance();
    for (Field field : shape.fields()) {
      Object part = ClassShape.read(field, value);
      if (!Immutability.isDeep(part)) {
        return null;
      }
      ClassShape.write(field, copy, part);
    }
    return copy;
  }
}
