package dev.kindling.api.cell;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamField;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cell variables that a function took with it when it was made.
 *
 * <p>JShell keeps variables in static fields, which a task on another machine would read as 0 or
 * null. So the kernel rewrites cells: a serializable function {@linkplain #capture captures} the
 * variables that its code can reach and {@linkplain #enter enters} that scope when called, and all
 * access goes through the {@link VariableSlot} that {@link #find} gives. Serializing the function
 * copies its scope, so each task has variables of its own.
 *
 * <p>A variable is named by a key, interned so that it compares quickly: its name, {@code #}, and a
 * number.
 */
public final class VariableScope implements Serializable {
  private static final long serialVersionUID = 1;
  private static final ThreadLocal<Entered> ENTERED = ThreadLocal.withInitial(Entered::new);

  /** Absent on an executor in another JVM. */
  private static volatile @Nullable Driver driver;

  /**
   * Java's serialization is written by hand below. The fields are not transient, for Kryo's sake.
   */
  @SuppressWarnings("UnusedVariable") // Serialization reads it.
  private static final ObjectStreamField[] serialPersistentFields = {};

  private String[] keys;
  private VariableSlot[] slots;

  /** Which variables the function assigns. Null in a task's copy, whose writes stay its own. */
  private final transient boolean @Nullable [] assigned;

  /** The kernel's side of the mechanism. */
  public interface Driver {
    /** Whether the calling thread is running a task. */
    boolean inTask();

    /**
     * The variables that a piece of cell code can reach. All code reaches those that records print.
     */
    List<Reachable> reachableFrom(String code);
  }

  /** A variable that some code reads and perhaps assigns, with the way to its present value. */
  public record Reachable(String key, boolean assigned, Supplier<@Nullable Object> value) {}

  private static final class Entered {
    private @Nullable VariableScope scope;
  }

  private VariableScope(List<Reachable> variables) {
    keys = new String[variables.size()];
    slots = new VariableSlot[keys.length];
    assigned = new boolean[keys.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = variables.get(i).key();
      slots[i] = VariableSlot.of(variables.get(i).value().get());
      assigned[i] = variables.get(i).assigned();
    }
  }

  /** Makes this JVM the driver. */
  public static void install(Driver kernel) {
    driver = kernel;
  }

  /** The scope for a serializable function that is being made, or null if it needs none. */
  public static @Nullable VariableScope capture(String code) {
    VariableScope current = current();
    Driver kernel = driver;
    if (kernel == null || kernel.inTask() || (current != null && current.assigned == null)) {
      return current;
    }
    List<Reachable> variables = kernel.reachableFrom(code);
    return variables.isEmpty() ? null : new VariableScope(variables);
  }

  /** The scope for library code that prints the records of cell classes in a task. */
  public static @Nullable VariableScope captureForPrinting() {
    return capture("");
  }

  /** The calling thread's scope, which a lambda or iterator that is made now enters again later. */
  public static @Nullable VariableScope current() {
    return ENTERED.get().scope;
  }

  /** Enters a scope, unless it is null. Returns what to hand to {@link #exit}. */
  public static @Nullable VariableScope enter(@Nullable VariableScope scope) {
    Entered entered = ENTERED.get();
    VariableScope outer = entered.scope;
    if (scope != null) {
      entered.scope = scope;
    }
    return outer;
  }

  /** Goes back to the scope from before {@link #enter}. */
  public static void exit(@Nullable VariableScope outer) {
    ENTERED.get().scope = outer;
  }

  /**
   * The variable's slot in a scope. Outside any, on the driver, it is {@link VariableSlot#LIVE}.
   */
  public static VariableSlot find(@Nullable VariableScope scope, String key) {
    int index = scope == null ? -1 : scope.indexOf(key);
    if (scope != null && index >= 0) {
      return scope.slots[index];
    }
    Driver kernel = driver;
    return kernel == null || kernel.inTask()
        ? VariableSlot.leftBehind(nameOf(key))
        : VariableSlot.LIVE;
  }

  /** On the driver a variable that the function assigns stays live, or the write would be lost. */
  private int indexOf(String key) {
    for (int i = 0; i < keys.length; i++) {
      if (keys[i].hashCode() == key.hashCode() && keys[i].equals(key)) {
        return assigned != null && assigned[i] ? -1 : i;
      }
    }
    return -1;
  }

  private static String nameOf(String key) {
    return key.substring(0, key.lastIndexOf('#'));
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeInt(keys.length);
    for (int i = 0; i < keys.length; i++) {
      out.writeUTF(keys[i]);
      try {
        out.writeObject(slots[i].get());
      } catch (NotSerializableException e) {
        throw new NotSerializableException(
            e.getMessage() + ", reached through the cell variable '" + nameOf(keys[i]) + "'");
      }
    }
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    keys = new String[in.readInt()];
    slots = new VariableSlot[keys.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = in.readUTF().intern();
      slots[i] = VariableSlot.of(in.readObject());
    }
  }
}
