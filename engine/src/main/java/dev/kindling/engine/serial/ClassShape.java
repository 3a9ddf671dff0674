package dev.kindling.engine.serial;

import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What reflection tells of a class, found once.
 *
 * @param fields its instance fields, inherited ones too, as far as they can be read
 * @param plain whether Java serialization would do no more than copy those fields
 */
record ClassShape(List<Field> fields, boolean plain) {
  private static final Set<String> HOOKS =
      Set.of("writeObject", "readObject", "writeReplace", "readResolve", "writeExternal");
  private static final ClassValue<ClassShape> SHAPES =
      new ClassValue<>() {
        @Override
        protected ClassShape computeValue(Class<?> type) {
          return inspect(type);
        }
      };

  static ClassShape of(Class<?> type) {
    return SHAPES.get(type);
  }

  static boolean isLambda(Class<?> type) {
    return type.isHidden() && type.isSynthetic();
  }

  static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static void write(Field field, Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  boolean hasTransientField() {
    for (Field field : fields) {
      if (Modifier.isTransient(field.getModifiers())) {
        return true;
      }
    }
    return false;
  }

  private static ClassShape inspect(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    boolean plain =
        Serializable.class.isAssignableFrom(type) && !type.getModule().isNamed() && !type.isArray();
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      boolean serializable = Serializable.class.isAssignableFrom(level);
      plain = plain && (isLambda(type) || !serializable || !hasHook(level));
      for (Field field : level.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          boolean readable = field.trySetAccessible();
          if (readable) {
            fields.add(field);
          }
          plain = plain && readable && serializable;
        }
      }
    }
    return new ClassShape(List.copyOf(fields), plain);
  }

  private static boolean hasHook(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods()).map(Method::getName).anyMatch(HOOKS::contains);
  }
}
