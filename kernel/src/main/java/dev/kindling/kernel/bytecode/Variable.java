package dev.kindling.kernel.bytecode;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.kindling.api.cell.VariableScope;
import dev.kindling.api.cell.VariableSlot;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * A cell variable's storage: a generated class with one static field. It outlives the snippet class
 * that declared the variable, which JShell replaces whenever something that it uses is redeclared.
 */
final class Variable {
  private static final ClassDesc SLOT = ClassDesc.of(VariableSlot.class.getName());
  private static final String FIELD = "value";
  private static final String GET = "get";
  private static final String SET = "set";

  private final String key;
  private final ClassDesc holder;
  private final ClassDesc type;
  private final Loader loader;
  private @Nullable Method getter;
  private boolean usedByLastingCode;

  Variable(String name, int number, ClassDesc type, ClassFile classFile, Loader loader) {
    this.key = (name + "#" + number).intern();
    this.holder = ClassDesc.of("REPL.$Variable$" + number);
    this.type = type;
    this.loader = loader;
    loader.add(Names.of(holder), classFile.build(holder, this::generateHolder));
  }

  String key() {
    return key;
  }

  ClassDesc type() {
    return type;
  }

  /** Emits a read or a write for code that never runs in a scope. */
  void accessField(CodeBuilder code, Opcode opcode) {
    code.fieldAccess(opcode, holder, FIELD, type);
  }

  /** Emits what turns a scope on the stack into this variable's slot in it. */
  CodeBuilder findSlot(CodeBuilder code) {
    usedByLastingCode = true;
    return code.loadConstant(key)
        .invokestatic(
            ScopeCalls.SCOPE, "find", MethodTypeDesc.of(SLOT, ScopeCalls.SCOPE, CD_String));
  }

  /** Emits a read or a write through the slot that a local variable holds. */
  void accessSlot(CodeBuilder code, Opcode opcode, int local) {
    code.aload(local);
    if (opcode == Opcode.GETSTATIC) {
      code.invokestatic(holder, GET, MethodTypeDesc.of(type, SLOT));
    } else {
      code.invokestatic(holder, SET, MethodTypeDesc.of(CD_void, type, SLOT));
    }
  }

  /** The value as the calling thread sees it. */
  @Nullable Object value() {
    try {
      if (getter == null) {
        getter = holderClass().getMethod(GET, VariableSlot.class);
      }
      return getter.invoke(null, VariableScope.find(VariableScope.current(), key));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot read " + key, e);
    }
  }

  /**
   * Lets go of the value, once no name leads to it, unless a lambda or an object may still read it.
   */
  void release() {
    try {
      if (!type.isPrimitive() && !usedByLastingCode) {
        holderClass().getField(FIELD).set(null, null);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot clear " + key, e);
    }
  }

  private Class<?> holderClass() throws ClassNotFoundException {
    return loader.loadClass(Names.binary(Names.of(holder)));
  }

  private void generateHolder(ClassBuilder builder) {
    int flags = ACC_PUBLIC | ACC_STATIC;
    builder
        .withFlags(ACC_PUBLIC | ACC_FINAL | ACC_SYNTHETIC)
        .withField(FIELD, type, flags)
        .withMethodBody(GET, MethodTypeDesc.of(type, SLOT), flags, this::generateGet)
        .withMethodBody(SET, MethodTypeDesc.of(CD_void, type, SLOT), flags, this::generateSet);
  }

  /** {@code return slot == LIVE ? value : (T) slot.get();} */
  private void generateGet(CodeBuilder code) {
    TypeKind kind = TypeKind.from(type);
    Label scoped = code.newLabel();
    code.aload(0)
        .getstatic(SLOT, "LIVE", SLOT)
        .if_acmpne(scoped)
        .getstatic(holder, FIELD, type)
        .return_(kind)
        .labelBinding(scoped)
        .aload(0)
        .invokevirtual(SLOT, GET, MethodTypeDesc.of(CD_Object))
        .checkcast(boxed());
    if (type.isPrimitive()) {
      code.invokevirtual(boxed(), type.displayName() + "Value", MethodTypeDesc.of(type));
    }
    code.return_(kind);
  }

  /** {@code if (slot == LIVE) value = next; else slot.set(next);} */
  private void generateSet(CodeBuilder code) {
    TypeKind kind = TypeKind.from(type);
    int slot = code.parameterSlot(1);
    Label scoped = code.newLabel();
    code.aload(slot)
        .getstatic(SLOT, "LIVE", SLOT)
        .if_acmpne(scoped)
        .loadLocal(kind, 0)
        .putstatic(holder, FIELD, type)
        .return_()
        .labelBinding(scoped)
        .aload(slot)
        .loadLocal(kind, 0);
    if (type.isPrimitive()) {
      code.invokestatic(boxed(), "valueOf", MethodTypeDesc.of(boxed(), type));
    }
    code.invokevirtual(SLOT, SET, MethodTypeDesc.of(CD_void, CD_Object)).return_();
  }

  private ClassDesc boxed() {
    if (!type.isPrimitive()) {
      return type;
    }
    Class<?> wrapper =
        MethodType.methodType(Class.forPrimitiveName(type.displayName())).wrap().returnType();
    return ClassDesc.of(wrapper.getName());
  }
}
