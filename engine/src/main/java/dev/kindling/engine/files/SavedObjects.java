package dev.kindling.engine.files;

import dev.kindling.api.engine.EngineHost;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamField;
import java.util.Arrays;
import java.util.List;

/** Reads objects that another kernel may have saved, where cells' classes had other names. */
final class SavedObjects extends ObjectInputStream {
  private final EngineHost host;

  SavedObjects(byte[] bytes, EngineHost host) throws IOException {
    super(new ByteArrayInputStream(bytes));
    this.host = host;
  }

  @Override
  protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
    ObjectStreamClass saved = super.readClassDescriptor();
    String name = host.presentClassName(saved.getName());
    if (name.equals(saved.getName())) {
      return saved;
    }
    ObjectStreamClass present = ObjectStreamClass.lookupAny(load(name));
    if (!fieldsOf(present).equals(fieldsOf(saved))) {
      throw new InvalidClassException(name, "its fields are no longer those that were saved");
    }
    return present;
  }

  @Override
  protected Class<?> resolveClass(ObjectStreamClass type)
      throws IOException, ClassNotFoundException {
    Class<?> primitive = Class.forPrimitiveName(type.getName());
    return primitive != null ? primitive : load(type.getName());
  }

  private Class<?> load(String name) throws InvalidClassException {
    try {
      return Class.forName(name, false, host.cellClasses());
    } catch (ClassNotFoundException _) {
      String element = name.replaceAll("^\\[+L|;$", "");
      throw new InvalidClassException(
          element,
          element.startsWith("scala.") || element.startsWith("org.apache.spark.")
              ? "the Spark engine saved this file with a class of its own. Read it on that engine."
              : "the file holds objects of this class. Declare it before reading them.");
    }
  }

  private List<String> fieldsOf(ObjectStreamClass type) {
    return Arrays.stream(type.getFields())
        .map(field -> field.getName() + " " + typeOf(field))
        .toList();
  }

  private String typeOf(ObjectStreamField field) {
    return field.isPrimitive()
        ? String.valueOf(field.getTypeCode())
        : host.presentClassName(field.getTypeString().replace('/', '.'));
  }
}
