package dev.kindling.spark.embedded.sql;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.SqlType;
import java.beans.IntrospectionException;
import java.beans.Introspector;
import java.beans.PropertyDescriptor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the columns of Java classes. A bean has one for each getter, in the order of their names.
 */
public final class Beans {
  private static final ClassValue<List<PropertyDescriptor>> PROPERTIES =
      new ClassValue<>() {
        @Override
        protected List<PropertyDescriptor> computeValue(Class<?> bean) {
          try {
            return Arrays.stream(Introspector.getBeanInfo(bean).getPropertyDescriptors())
                .filter(
                    property ->
                        property.getReadMethod() != null && !property.getName().equals("class"))
                .toList();
          } catch (IntrospectionException e) {
            throw unsupported(bean, String.valueOf(e.getMessage()));
          }
        }
      };

  private Beans() {}

  private record BeanShape(Class<?> bean) implements StructCodec.Shape {
    @Override
    public boolean matchesNames() {
      return true;
    }

    @Override
    public @Nullable Object @Nullable [] partsOf(Object object) {
      if (!bean.isInstance(object)) {
        return null;
      }
      List<PropertyDescriptor> properties = PROPERTIES.get(bean);
      @Nullable Object[] values = new Object[properties.size()];
      Arrays.setAll(
          values, index -> reflect(() -> properties.get(index).getReadMethod().invoke(object)));
      return values;
    }

    @Override
    public boolean takes(int index) {
      return PROPERTIES.get(bean).get(index).getWriteMethod() != null;
    }

    @Override
    public Object assemble(@Nullable Object[] parts) {
      return requireNonNull(reflect(() -> filled(bean.getConstructor().newInstance(), parts)));
    }

    private Object filled(Object object, @Nullable Object[] parts)
        throws ReflectiveOperationException {
      List<PropertyDescriptor> properties = PROPERTIES.get(bean);
      for (int index = 0; index < parts.length; index++) {
        Method setter = properties.get(index).getWriteMethod();
        if (setter != null) {
          setter.invoke(object, parts[index]);
        }
      }
      return object;
    }

    private @Nullable Object reflect(Callable<@Nullable Object> access) {
      try {
        return access.call();
      } catch (InvocationTargetException e) {
        throw Unchecked.rethrow(requireNonNull(e.getCause()));
      } catch (IllegalArgumentException e) {
        throw QueryException.Kind.RUNTIME.error(
            "EXPRESSION_DECODING_FAILED",
            "A setter of "
                + bean.getName()
                + " does not take its column's value. Declare collections as List, Set or Map.",
            e);
      } catch (Exception e) {
        throw unsupported(
            bean, "A bean is a public class with a public constructor that takes nothing.");
      }
    }
  }

  private record EnumCodec(Class<?> constants) implements Codec {
    @Override
    public SqlType type() {
      return Atomic.STRING;
    }

    @Override
    public Object ofPresent(Object constant) {
      return ((Enum<?>) constant).name();
    }

    @Override
    public Decoder decoderOf(SqlType actual, Reading reading) {
      return name ->
          Arrays.stream(constants.getEnumConstants())
              .filter(constant -> ofPresent(constant).equals(name))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          constants.getSimpleName() + " has no constant " + name));
    }
  }

  public static Codec codecOf(Class<?> javaType) {
    return codecOf(javaType, List.of());
  }

  private static Codec codecOf(Type type, List<Class<?>> around) {
    Class<?> raw =
        requireNonNullElse(
            TypeUtils.getRawType(type, around.isEmpty() ? null : around.getLast()), Object.class);
    Optional<ScalarCodec> scalar = ScalarCodec.of(ClassUtils.primitiveToWrapper(raw));
    if (scalar.isPresent()) {
      return scalar.get();
    }
    if (raw.isArray()) {
      return new ListCodec(
          raw,
          codecOf(TypeUtils.getArrayComponentType(type), around),
          !raw.getComponentType().isPrimitive());
    }
    Type[] arguments =
        type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
    if (Collection.class.isAssignableFrom(raw) && arguments.length == 1) {
      return new ListCodec(raw, codecOf(arguments[0], around), true);
    }
    if (Map.class.isAssignableFrom(raw) && arguments.length == 2) {
      return new MapCodec(
          codecOf(arguments[0], around), codecOf(arguments[1], around), true, false);
    }
    return raw.isEnum() ? new EnumCodec(raw) : bean(raw, around);
  }

  private static Codec bean(Class<?> bean, List<Class<?>> around) {
    if (around.contains(bean)) {
      throw QueryException.Kind.UNSUPPORTED.error(
          "CIRCULAR_CLASS_REFERENCE", bean.getName() + " contains itself, which no schema can.");
    }
    if (PROPERTIES.get(bean).isEmpty() || bean.getName().startsWith("java.")) {
      throw unsupported(bean, whyNoBean(bean));
    }
    List<StructCodec.Part> parts = new ArrayList<>();
    for (PropertyDescriptor property : PROPERTIES.get(bean)) {
      boolean primitive = property.getPropertyType().isPrimitive();
      // As on Spark, rows can be made of a class that is not public.
      property.getReadMethod().trySetAccessible();
      Codec codec =
          codecOf(
              property.getReadMethod().getGenericReturnType(), Trees.concat(around, List.of(bean)));
      parts.add(StructCodec.Part.of(property.getName(), codec, primitive));
    }
    return new StructCodec(parts, new BeanShape(bean));
  }

  private static String whyNoBean(Class<?> type) {
    if (type.isRecord()) {
      return "Spark finds no columns in a record. Write a class with getters and setters.";
    }
    return type.getName().startsWith("java.")
        ? "Use a String, a number, a LocalDate, an Instant, or a List or Map that says what it"
            + " holds."
        : "It has no getters to make columns of.";
  }

  private static QueryException unsupported(Class<?> type, String reason) {
    return QueryException.Kind.UNSUPPORTED.error(
        "ENCODER_NOT_FOUND", "There is no encoder for " + type.getName() + ". " + reason);
  }
}
