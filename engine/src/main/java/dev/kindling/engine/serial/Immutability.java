package dev.kindling.engine.serial;

import dev.kindling.engine.data.Group;
import dev.kindling.engine.data.Shared;
import dev.kindling.spark.scala.Tuple2;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tells the serializable values that nobody could tell from a copy, so that they need none. */
public final class Immutability {
  /** Anything nested deeper is simply copied. */
  private static final int MAX_DEPTH = 32;

  private static final Set<Class<?>> LEAVES =
      Set.of(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          String.class,
          BigInteger.class,
          BigDecimal.class,
          UUID.class);
  private static final Set<Class<?>> FIXED_LISTS =
      Set.of(List.of().getClass(), List.of(0).getClass());
  private static final ClassValue<Rule> RULES =
      new ClassValue<>() {
        @Override
        protected Rule computeValue(Class<?> type) {
          return ruleFor(type);
        }
      };

  private enum Rule {
    ALWAYS,
    IF_FIELDS_ARE,
    IF_ELEMENTS_ARE,
    NEVER
  }

  private Immutability() {}

  public static boolean isDeep(@Nullable Object value) {
    return isDeep(value, 0);
  }

  private static boolean isDeep(@Nullable Object value, int depth) {
    if (value == null
        || value instanceof String
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean) {
      return true;
    }
    if (depth == MAX_DEPTH) {
      return false;
    }
    if (value instanceof Tuple2<?, ?> pair) {
      return isDeep(pair._1, depth + 1) && isDeep(pair._2, depth + 1);
    }
    return switch (RULES.get(value.getClass())) {
      case ALWAYS -> true;
      case IF_FIELDS_ARE -> fieldsAreDeep(value, depth + 1);
      case IF_ELEMENTS_ARE -> allAreDeep((Collection<?>) value, depth + 1);
      case NEVER -> false;
    };
  }

  static boolean allAreDeep(Collection<?> values, int depth) {
    for (Object value : values) {
      if (!isDeep(value, depth)) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is the class of what {@code List.of} or {@code Stream.toList} gives. */
  static boolean isFixedList(Class<?> type) {
    return FIXED_LISTS.contains(type);
  }

  private static boolean fieldsAreDeep(Object value, int depth) {
    for (Field field : ClassShape.of(value.getClass()).fields()) {
      if (!isLeaf(field.getType()) && !isDeep(ClassShape.read(field, value), depth)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLeaf(Class<?> type) {
    return type.isPrimitive() || LEAVES.contains(type);
  }

  private static Rule ruleFor(Class<?> type) {
    boolean isTime =
        type.getPackageName().equals("java.time") && Comparable.class.isAssignableFrom(type);
    if (isLeaf(type)
        || isTime
        || Enum.class.isAssignableFrom(type)
        || Shared.class.isAssignableFrom(type)) {
      return Rule.ALWAYS;
    }
    if (type == Group.class || isFixedList(type)) {
      return Rule.IF_ELEMENTS_ARE;
    }
    ClassShape shape = ClassShape.of(type);
    if (!shape.plain()
        || !shape.fields().stream().allMatch(Immutability::isFixed)
        || !isValueLike(type)) {
      return Rule.NEVER;
    }
    return shape.fields().stream().map(Field::getType).allMatch(Immutability::isLeaf)
        ? Rule.ALWAYS
        : Rule.IF_FIELDS_ARE;
  }

  private static boolean isFixed(Field field) {
    return Modifier.isFinal(field.getModifiers()) && !Modifier.isTransient(field.getModifiers());
  }

  /** An object that equals only itself differs from its copy. */
  private static boolean isValueLike(Class<?> type) {
    try {
      return ClassShape.isLambda(type)
          || type.getMethod("equals", Object.class).getDeclaringClass() != Object.class;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
