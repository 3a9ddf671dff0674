package dev.kindling.kernel.bytecode;

import dev.kindling.api.cell.VariableScope;
import java.io.Serializable;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the variables that a function can reach, through cell methods and classes. A call counts
 * for every override declared so far. Mentioning a class counts for the methods of it that
 * libraries can call, such as {@code toString}.
 */
final class Reachability {
  /** The member that stands for a mention of its class. */
  private static final String CLASS_ITSELF = "";

  private static final String ANY_DATA = "any data";
  private static final Set<String> DATA_METHODS =
      Set.of("toString", "hashCode", "equals", "compareTo");

  /** Serialization calls these by name, though they override nothing. */
  private static final Set<String> HOOKS =
      Set.of("<clinit>", "writeObject", "readObject", "writeReplace", "readResolve");

  private final Hierarchy hierarchy;
  private final Variables variables;
  private final Map<Member, Uses> uses = new HashMap<>();
  private final Map<String, Reach> known = new HashMap<>();

  /**
   * What was found.
   *
   * @param open whether a class that is declared later could add to it
   */
  private record Reach(List<VariableScope.Reachable> variables, boolean open) {}

  /** A method by name and descriptor. */
  private record Member(String owner, String signature) {}

  /**
   * What one member uses directly. A variable maps to whether it is assigned.
   *
   * @param plainCalls the cell methods that it calls by name, which are not among its members
   */
  private record Uses(
      Map<Variable, Boolean> variables, Set<Member> members, Set<Member> plainCalls) {
    Uses() {
      this(new LinkedHashMap<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
    }

    void mention(String signature) {
      Names.cellClassesIn(signature).forEach(type -> members.add(new Member(type, CLASS_ITSELF)));
    }

    void call(String owner, String signature) {
      mention(owner);
      mention(signature);
      if (Names.isCellClass(owner)) {
        members.add(new Member(owner, signature));
      }
    }
  }

  Reachability(Hierarchy hierarchy, Variables variables) {
    this.hierarchy = hierarchy;
    this.variables = variables;
  }

  void add(ClassModel model) {
    known.clear();
    String name = Names.of(model);
    for (MethodModel method : model.methods()) {
      var found = new Uses();
      method.code().ifPresent(code -> code.forEach(element -> note(element, found)));
      uses.put(new Member(name, Names.of(method)), found);
    }
    if (!Names.isSnippetClass(name)) {
      uses.put(new Member(name, CLASS_ITSELF), usesOfMention(model));
    }
    if (hierarchy.librarySupertypes(model).contains(Serializable.class)) {
      Uses anyData = uses.computeIfAbsent(new Member(ANY_DATA, CLASS_ITSELF), _ -> new Uses());
      model.methods().stream()
          .filter(method -> DATA_METHODS.contains(method.methodName().stringValue()))
          .forEach(method -> anyData.members().add(new Member(name, Names.of(method))));
    }
  }

  /** Adds a lambda, which is then known by the given name. */
  void addLambda(String name, InvokeDynamicInstruction site) {
    var found = new Uses();
    note(site, found);
    uses.put(new Member(name, CLASS_ITSELF), found);
  }

  /**
   * The variables that serializable data reads when it is printed, hashed or compared. A function
   * that is given a tuple or a list may do that to any of them, without naming its class.
   */
  private List<VariableScope.Reachable> fromAnyData() {
    return from(ANY_DATA).variables();
  }

  /** Whether a lambda or a class, by its name, may come to use a variable. */
  boolean needsScope(String name) {
    Reach reach = from(name);
    return reach.open() || !reach.variables().isEmpty() || dataNeedsScope();
  }

  /**
   * Whether a method reaches variables, and only in its own body and through plain calls, so that a
   * scope can be handed all the way.
   */
  boolean canBeHandedItsScope(String owner, String signature) {
    Set<Member> called = new HashSet<>();
    Set<Member> others = new HashSet<>();
    Deque<Member> pending = new ArrayDeque<>(List.of(new Member(owner, signature)));
    boolean usesVariables = false;
    while (!pending.isEmpty()) {
      Member method = pending.remove();
      Uses own = uses.get(method);
      if (own != null && called.add(method)) {
        usesVariables |= !own.variables().isEmpty();
        others.addAll(own.members());
        pending.addAll(own.plainCalls());
      }
    }
    Reach further = search(others);
    return usesVariables && further.variables().isEmpty() && !further.open();
  }

  /** Whether any data reads variables, for which every function has to enter its scope. */
  boolean dataNeedsScope() {
    return !fromAnyData().isEmpty();
  }

  /** The variables that a lambda or a class, by its name, takes with it if it is made now. */
  List<VariableScope.Reachable> capturedBy(String name) {
    Map<String, VariableScope.Reachable> byKey = new LinkedHashMap<>();
    // What is only taken along in case must not be able to fail a job, or to slow it.
    fromAnyData().stream()
        .filter(variable -> isSimple(variable.value().get()))
        .forEach(variable -> byKey.put(variable.key(), variable));
    from(name).variables().forEach(variable -> byKey.put(variable.key(), variable));
    return List.copyOf(byKey.values());
  }

  /** A string, a boxed primitive or an enum constant. */
  private static boolean isSimple(@Nullable Object value) {
    return value instanceof Constable && value instanceof Comparable<?>;
  }

  private Reach from(String name) {
    return known.computeIfAbsent(name, _ -> search(Set.of(new Member(name, CLASS_ITSELF))));
  }

  private Reach search(Set<Member> starts) {
    Map<Variable, Boolean> reached = new LinkedHashMap<>();
    Set<Member> seen = new HashSet<>();
    Deque<Member> pending = new ArrayDeque<>(starts);
    boolean open = false;
    while (!pending.isEmpty()) {
      Member member = pending.remove();
      if (seen.add(member)) {
        open |=
            hierarchy
                .find(member.owner())
                .filter(owner -> isOverridable(owner, member))
                .isPresent();
        for (Uses found : implementationsOf(member)) {
          found
              .variables()
              .forEach(
                  (variable, assigned) -> reached.merge(variable, assigned, Boolean::logicalOr));
          pending.addAll(found.members());
          pending.addAll(found.plainCalls());
        }
      }
    }
    return new Reach(
        reached.entrySet().stream()
            .map(
                use ->
                    new VariableScope.Reachable(
                        use.getKey().key(), use.getValue(), use.getKey()::value))
            .toList(),
        open);
  }

  private List<Uses> implementationsOf(Member member) {
    Stream<String> owners = Stream.of(member.owner());
    ClassModel owner = hierarchy.find(member.owner()).orElse(null);
    if (owner != null
        && !member.signature().startsWith("<")
        && !member.signature().startsWith("lambda$")) {
      Stream<ClassModel> receivers = Stream.concat(Stream.of(owner), hierarchy.below(owner));
      owners = receivers.flatMap(hierarchy::selfAndAbove).map(Names::of).distinct();
    }
    return owners
        .map(type -> uses.get(new Member(type, member.signature())))
        .filter(Objects::nonNull)
        .toList();
  }

  private static boolean isOverridable(ClassModel owner, Member member) {
    return !Names.isSnippetClass(member.owner())
        && !owner.flags().has(AccessFlag.FINAL)
        && !member.signature().startsWith("lambda$");
  }

  private Uses usesOfMention(ClassModel model) {
    var found = new Uses();
    Set<String> callbacks = Hierarchy.overridableIn(hierarchy.librarySupertypes(model));
    hierarchy
        .selfAndAbove(model)
        .flatMap(type -> type.methods().stream())
        .filter(
            method ->
                callbacks.contains(Names.of(method))
                    || HOOKS.contains(method.methodName().stringValue()))
        .forEach(method -> found.call(Names.of(model), Names.of(method)));
    model.fields().forEach(field -> found.mention(Names.typeOf(field)));
    return found;
  }

  private void note(CodeElement element, Uses found) {
    switch (element) {
      case FieldInstruction access -> {
        found.mention(access.owner().asInternalName());
        variables
            .accessedBy(access)
            .ifPresent(
                variable -> {
                  found
                      .variables()
                      .merge(variable, access.opcode() == Opcode.PUTSTATIC, Boolean::logicalOr);
                  hierarchy
                      .find(access.owner().asInternalName())
                      .ifPresent(
                          declaration ->
                              declaration
                                  .fields()
                                  .forEach(field -> found.mention(Names.typeOf(field))));
                });
      }
      case InvokeInstruction call when Names.isCellMethodCall(call) -> {
        found.mention(call.type().stringValue());
        found.plainCalls().add(new Member(call.owner().asInternalName(), Names.of(call)));
      }
      case InvokeInstruction call -> found.call(call.owner().asInternalName(), Names.of(call));
      case InvokeDynamicInstruction site -> {
        found.mention(site.type().stringValue());
        site.bootstrapArgs().forEach(argument -> note(argument, found));
      }
      case TypeCheckInstruction cast -> found.mention(cast.type().asInternalName());
      case ConstantInstruction constant -> note(constant.constantValue(), found);
      default -> {}
    }
  }

  private static void note(ConstantDesc constant, Uses found) {
    switch (constant) {
      case DirectMethodHandleDesc handle ->
          found.call(Names.of(handle.owner()), handle.methodName() + handle.lookupDescriptor());
      case MethodTypeDesc type -> found.mention(type.descriptorString());
      case ClassDesc type -> found.mention(type.descriptorString());
      default -> {}
    }
  }
}
