package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.MapReferenceResolver;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * A Kryo that gives what Java serialization, Spark's default, would give. It refuses what that
 * refuses, and leaves to it every class that has its own way of being serialized.
 */
@SuppressWarnings("rawtypes") // Kryo's own signatures have raw types.
final class FaithfulKryo extends Kryo {
  /** The JDK's classes for which Kryo's own serializer loses nothing. */
  private static final Set<Class<?>> BUILT_IN =
      Set.of(
          ArrayList.class,
          LinkedList.class,
          HashSet.class,
          LinkedHashSet.class,
          TreeSet.class,
          HashMap.class,
          TreeMap.class,
          BigInteger.class,
          BigDecimal.class,
          Instant.class,
          LocalDate.class,
          LocalDateTime.class,
          Arrays.asList().getClass());

  /** A record that Java serialization writes all by itself. */
  record WholeGraph(@Nullable Object record) implements Serializable {}

  /**
   * Part of a record needs Java serialization, which would not see what it shares with the rest.
   */
  static final class NeedsWholeGraph extends RuntimeException {
    private static final long serialVersionUID = 1;

    NeedsWholeGraph() {
      super(null, null, false, false);
    }
  }

  private FaithfulKryo() {
    super(new NumberedClasses(), new MapReferenceResolver());
    setRegistrationRequired(false);
    setOptimizedGenerics(false);
  }

  static Kryo create() {
    return new FaithfulKryo();
  }

  @Override
  public Serializer<?> getDefaultSerializer(Class type) {
    if (type.isArray() || Enum.class.isAssignableFrom(type) || BUILT_IN.contains(type)) {
      return super.getDefaultSerializer(type);
    }
    if (type == WholeGraph.class) {
      return new JavaFallback();
    }
    if (Immutability.isFixedList(type)) {
      return new FixedListSerializer();
    }
    if (!ClassShape.of(type).plain() || ClassShape.isLambda(type)) {
      return new JavaFallback();
    }
    if (type.isRecord()) {
      return new RecordFields(type);
    }
    var config = new FieldSerializer.FieldSerializerConfig();
    config.setIgnoreSyntheticFields(false);
    return new FieldSerializer<>(this, type, config);
  }

  /** Java serialization runs no constructor of a serializable class. */
  @Override
  protected ObjectInstantiator<?> newInstantiator(Class type) {
    Class<?> known = type;
    return BUILT_IN.contains(known)
        ? super.newInstantiator(known)
        : new StdInstantiatorStrategy().newInstantiatorOf(known);
  }

  /** Only this JVM reads the bytes, so a number that all threads agree on can stand for a class. */
  private static final class NumberedClasses extends DefaultClassResolver {
    private static final List<Class<?>> CLASSES = new CopyOnWriteArrayList<>();
    private static final ClassValue<Integer> NUMBERS =
        new ClassValue<>() {
          @Override
          protected Integer computeValue(Class<?> type) {
            synchronized (CLASSES) {
              CLASSES.add(type);
              return CLASSES.size();
            }
          }
        };

    @Override
    public @Nullable Registration writeClass(Output output, @Nullable Class type) {
      output.writeVarInt(type == null ? 0 : NUMBERS.get(type), true);
      return type == null ? null : kryo.getRegistration(type);
    }

    @Override
    public @Nullable Registration readClass(Input input) {
      int number = input.readVarInt(true);
      return number == 0 ? null : kryo.getRegistration(CLASSES.get(number - 1));
    }
  }

  /** Unlike Kryo's own, it keeps the nulls that {@code Stream.toList} allows. */
  private static final class FixedListSerializer extends CollectionSerializer<List<Object>> {
    @Override
    protected List<Object> create(
        Kryo kryo, Input input, Class<? extends List<Object>> type, int size) {
      return new ArrayList<>(size);
    }

    @Override
    public List<Object> read(Kryo kryo, Input input, Class<? extends List<Object>> type) {
      List<Object> elements = super.read(kryo, input, type);
      return elements == null ? elements : elements.stream().toList();
    }
  }

  /** Also the way of a class that is not serializable, which fails here as it does on Spark. */
  private static final class JavaFallback extends Serializer<Object> {
    @Override
    public void write(Kryo kryo, Output output, Object value) {
      if (kryo.getDepth() > 1 && !Immutability.isDeep(value)) {
        throw new NeedsWholeGraph();
      }
      try {
        byte[] bytes = JavaSerialization.toBytes(value);
        output.writeVarInt(bytes.length, true);
        output.writeBytes(bytes);
      } catch (IOException e) {
        throw new KryoException(e);
      }
    }

    @Override
    public Object read(Kryo kryo, Input input, Class<?> type) {
      try {
        byte[] bytes = input.readBytes(input.readVarInt(true));
        return JavaSerialization.fromBytes(bytes, Thread.currentThread().getContextClassLoader());
      } catch (IOException | ClassNotFoundException e) {
        throw new KryoException(e);
      }
    }
  }
}
