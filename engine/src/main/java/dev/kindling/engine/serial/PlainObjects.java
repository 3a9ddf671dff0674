package dev.kindling.engine.serial;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Writes objects field by field, as Kryo does by itself, so they need not be serializable. */
public final class PlainObjects {
  private static final int FIRST_BYTES = 64;
  private static final ThreadLocal<Kryo> KRYOS = ThreadLocal.withInitial(PlainObjects::newKryo);

  private PlainObjects() {}

  public static byte[] toBytes(Object object) {
    var output = new Output(FIRST_BYTES, -1);
    KRYOS.get().writeClassAndObject(output, object);
    return output.toBytes();
  }

  public static Object fromBytes(byte[] bytes, ClassLoader classes) {
    Kryo kryo = KRYOS.get();
    kryo.setClassLoader(classes);
    return kryo.readClassAndObject(new Input(bytes));
  }

  private static Kryo newKryo() {
    Kryo kryo = RecordCodec.plainKryo();
    kryo.setRegistrationRequired(false);
    kryo.setReferences(true);
    kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    return kryo;
  }
}
