package dev.kindling.kernel.export.write;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import dev.kindling.kernel.export.bind.BoundCode;
import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Version;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Entry;
import dev.kindling.kernel.export.read.Fragment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes one version of a method or type as a static member of the job's class. */
final class DefinitionWriter {
  private final Context job;
  private final Version version;

  DefinitionWriter(Context job, Version version) {
    this.job = job;
    this.version = version;
  }

  /** Whether further parameters must come first, since nothing can follow varargs. */
  static boolean hasVarargs(Version version) {
    return version.parts().stream()
        .anyMatch(
            part ->
                callablesOf(part.fragment().tree())
                    .flatMap(method -> method.getParameters().stream())
                    .anyMatch(parameter -> part.fragment().text(parameter).contains("...")));
  }

  /** The type, or each overload. */
  List<String> members() {
    List<String> members = new ArrayList<>();
    for (int i = 0; i < version.parts().size(); i++) {
      Entry.Code entry = version.definition().parts().get(i).entry();
      members.add(Lines.commented(entry.above(), write(version.parts().get(i)), entry.after()));
    }
    String name = job.names().of(version);
    if (!name.contains(".")) {
      return members;
    }
    String holder = name.substring(0, name.indexOf('.'));
    return List.of(
        "/** Another %s, which the notebook puts in place of the first. */\n"
                .formatted(version.definition().name())
            + Lines.block("static final class " + holder, members.getFirst()));
  }

  private String write(BoundCode code) {
    Map<CellVariable, String> passed = new LinkedHashMap<>();
    for (CellVariable variable : job.placement().passedTo(version)) {
      boolean isFree =
          !code.uses().declared().contains(variable.name()) && isFreeOfSupertypes(code);
      passed.put(variable, isFree ? variable.name() : job.names().like(variable.name()));
    }
    Edits edits = new CodeWriter(job, code, passed).edits();
    Fragment fragment = code.fragment();
    if (fragment.tree() instanceof MethodTree method) {
      makeStatic(method.getModifiers(), fragment, edits);
      String name = method.getName().toString();
      int nameStart =
          fragment
              .codeOnly()
              .lastIndexOf(name, edits.find('(', fragment.end(method.getReturnType())));
      edits.replace(nameStart, nameStart + name.length(), job.names().of(version));
      edits.extendList(nameStart, parameters(passed), hasVarargs(version));
    } else if (fragment.tree() instanceof ClassTree type && type.getKind() == Tree.Kind.CLASS) {
      makeStatic(type.getModifiers(), fragment, edits);
      if (!passed.isEmpty()) {
        addFields(fragment, passed, edits);
      }
    }
    return edits.textOf(fragment.tree());
  }

  /** A field might hide one that a class inherits from another of the notebook's. */
  private static boolean isFreeOfSupertypes(BoundCode code) {
    return !(code.fragment().tree() instanceof ClassTree type)
        || Calls.supertypesOf(type).stream().noneMatch(code.environment().types()::containsKey);
  }

  private void addFields(Fragment fragment, Map<CellVariable, String> passed, Edits edits) {
    var type = (ClassTree) fragment.tree();
    List<String> parameters = parameters(passed);
    String assignments =
        passed.values().stream()
            .map(name -> "this." + name + " = " + name + ";")
            .collect(Collectors.joining("\n"));
    String members =
        parameters.stream()
            .map(field -> "private final " + field + ";\n")
            .collect(Collectors.joining());
    List<MethodTree> constructors = callablesOf(type).toList();
    if (constructors.isEmpty()) {
      members +=
          "\n"
              + Lines.block(
                  type.getSimpleName() + "(" + String.join(", ", parameters) + ")", assignments);
    }
    int header = Math.max(fragment.start(type), fragment.end(type.getModifiers()));
    edits.insert(edits.find('{', header) + 1, "\n" + Lines.indented(members.strip()) + "\n");
    for (MethodTree constructor : constructors) {
      int name = Math.max(fragment.start(constructor), fragment.end(constructor.getModifiers()));
      edits.extendList(name, parameters, hasVarargs(version));
      edits.insert(
          startOfOwnWork(constructor, fragment),
          "\n" + Lines.indented(Lines.indented(assignments)));
    }
  }

  private static int startOfOwnWork(MethodTree constructor, Fragment fragment) {
    for (StatementTree statement : constructor.getBody().getStatements()) {
      if (statement.toString().startsWith("this(")) {
        throw fragment.refusal(
            statement,
            "this class uses cell variables, and one of its constructors calls another. Pass the"
                + " values in.");
      }
      if (statement.toString().startsWith("super(")) {
        return fragment.end(statement);
      }
    }
    return fragment.start(constructor.getBody()) + 1;
  }

  private List<String> parameters(Map<CellVariable, String> passed) {
    return passed.entrySet().stream()
        .map(entry -> job.typeOf(entry.getKey()) + " " + entry.getValue())
        .toList();
  }

  private static void makeStatic(ModifiersTree modifiers, Fragment fragment, Edits edits) {
    if (fragment.text(modifiers).isEmpty()) {
      edits.insert(fragment.start(fragment.tree()), "static ");
    } else if (!modifiers.getFlags().contains(Modifier.STATIC)) {
      edits.insert(fragment.end(modifiers), " static");
    }
  }

  /** A method itself, or a class's constructors. */
  private static Stream<MethodTree> callablesOf(Tree definition) {
    if (definition instanceof ClassTree type) {
      return type.getMembers().stream()
          .filter(member -> member instanceof MethodTree method && method.getReturnType() == null)
          .map(MethodTree.class::cast);
    }
    return Stream.of((MethodTree) definition);
  }
}
