package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** Writes a Java record's fields and rebuilds it by its constructor, as Java serialization does. */
final class RecordFields extends Serializer<Object> {
  private final List<Field> fields = new ArrayList<>();
  private final Constructor<?> constructor;

  RecordFields(Class<?> type) {
    try {
      for (RecordComponent component : type.getRecordComponents()) {
        Field field = type.getDeclaredField(component.getName());
        field.setAccessible(true);
        fields.add(field);
      }
      constructor =
          type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
    } catch (ReflectiveOperationException e) {
      throw new KryoException(e);
    }
  }

  @Override
  public void write(Kryo kryo, Output output, Object record) {
    for (Field field : fields) {
      kryo.writeClassAndObject(output, ClassShape.read(field, record));
    }
  }

  @Override
  public Object read(Kryo kryo, Input input, Class<?> type) {
    var arguments = new Object[fields.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = kryo.readClassAndObject(input);
    }
    try {
      return constructor.newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw new KryoException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new KryoException(e);
    }
  }
}
