package dev.kindling.kernel.bytecode;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each variable that JShell declares a {@link Variable}, and points code at it. */
public final class Variables {
  private static final String ADVICE =
      ": the class, or something that it uses, has been declared again. Run the variable's cell"
          + " again.";

  private record Declared(Variable variable, String genericType) {}

  private final ClassFile classFile;
  private final Loader loader;
  private final Map<String, Declared> byName = new HashMap<>();
  private final Map<String, Variable> bySnippetClass = new HashMap<>();
  private final List<Variable> superseded = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private int count;

  Variables(ClassFile classFile, Loader loader) {
    this.classFile = classFile;
    this.loader = loader;
  }

  /**
   * Lets go of the values that no name leads to any more, and says which variables were affected by
   * a redeclared type.
   */
  public List<String> settle() {
    superseded.forEach(Variable::release);
    superseded.clear();
    List<String> told = List.copyOf(notices);
    notices.clear();
    return told;
  }

  /** What the variable of this name holds now. */
  public @Nullable Object valueOf(String name) {
    Declared declared = byName.get(name);
    return declared == null ? null : declared.variable().value();
  }

  static boolean isDeclaredBy(ClassModel model) {
    return fieldOf(model).isPresent();
  }

  static boolean haveSameType(ClassModel one, ClassModel other) {
    return fieldOf(one).map(Names::typeOf).equals(fieldOf(other).map(Names::typeOf));
  }

  private static Optional<FieldModel> fieldOf(ClassModel model) {
    if (!Names.isSnippetClass(Names.of(model))) {
      return Optional.empty();
    }
    return model.fields().stream()
        .filter(field -> !field.flags().has(AccessFlag.SYNTHETIC))
        .findFirst();
  }

  /**
   * Notes the variable of a snippet class, if it has one. It keeps its value where the type still
   * fits.
   */
  void declare(ClassModel model, boolean byUser) {
    FieldModel field = fieldOf(model).orElse(null);
    if (field == null || isTemporary(field.fieldName().stringValue())) {
      return;
    }
    String name = field.fieldName().stringValue();
    String genericType = Names.typeOf(field);
    Declared before = byName.get(name);
    Variable variable = before == null ? null : carryOver(name, before, field, byUser);
    if (variable == null) {
      variable = new Variable(name, ++count, field.fieldTypeSymbol(), classFile, loader);
    }
    byName.put(name, new Declared(variable, genericType));
    bySnippetClass.put(Names.of(model), variable);
  }

  private @Nullable Variable carryOver(
      String name, Declared before, FieldModel field, boolean byUser) {
    if (before.genericType().equals(Names.typeOf(field))) {
      return before.variable();
    }
    if (!byUser && before.variable().type().equals(field.fieldTypeSymbol())) {
      notices.add("'" + name + "' holds objects of an earlier form of a class" + ADVICE);
      return before.variable();
    }
    if (!byUser) {
      notices.add("'" + name + "' is now null, as it held an earlier form of its class" + ADVICE);
    }
    superseded.add(before.variable());
    return null;
  }

  /** The variable that an instruction reads or writes, if it is one. */
  Optional<Variable> accessedBy(FieldInstruction access) {
    boolean synthetic = access.name().equalsString("$assertionsDisabled");
    return synthetic
        ? Optional.empty()
        : Optional.ofNullable(bySnippetClass.get(access.owner().asInternalName()));
  }

  static boolean isTemporary(String name) {
    return name.startsWith(Names.TEMPORARY_PREFIX);
  }
}
