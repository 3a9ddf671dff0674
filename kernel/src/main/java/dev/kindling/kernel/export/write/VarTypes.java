package dev.kindling.kernel.export.write;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.export.bind.BoundCode;
import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Script;
import dev.kindling.kernel.export.read.Fragment;
import dev.kindling.kernel.export.read.FragmentParser;
import dev.kindling.kernel.export.read.Javac;
import dev.kindling.kernel.export.read.Uses;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Finds the type of a {@code var}, which a parameter or field must spell out. */
final class VarTypes {
  private static final Pattern FULL_NAME = Pattern.compile("(?:[a-z]\\w*\\.)+([A-Z]\\w*)");
  private static final Pattern UNSPEAKABLE =
      Pattern.compile("<(?:any|none|anonymous|nulltype)|&|capture");

  private final Javac javac;
  private final FragmentParser parser;
  private final Script script;
  private final Map<CellVariable, BoundCode> known = new HashMap<>();

  VarTypes(Javac javac, FragmentParser parser, Script script) {
    this.javac = javac;
    this.parser = parser;
    this.script = script;
  }

  /** A declaration of the variable that names its type. */
  BoundCode withExplicitType(CellVariable variable) {
    BoundCode declaration = variable.declaration();
    if (variable.tree().getType() != null) {
      return declaration;
    }
    if (!known.containsKey(variable)) {
      String text = shortened(infer(variable), declaration) + " " + variable.name() + ";";
      Fragment explicit =
          parser.parse(text, declaration.fragment().originOf(variable.tree())).getFirst();
      known.put(
          variable,
          new BoundCode(
              explicit,
              Uses.in(explicit, script.index()),
              declaration.imports(),
              declaration.environment()));
    }
    return requireNonNull(known.get(variable));
  }

  /** Has javac type the declaration, in a class with the notebook's types and methods. */
  private String infer(CellVariable variable) {
    BoundCode code = variable.declaration();
    String head = probeUpToTheDeclaration(code);
    Javac.Unit unit =
        javac.analyze(
            head + code.fragment().text(variable.tree()) + "} }", Runtime.version().feature());
    var probe = (ClassTree) unit.tree().getTypeDecls().getFirst();
    Tree declaration =
        ((MethodTree) probe.getMembers().getLast()).getBody().getStatements().getFirst();
    var type = unit.trees().getTypeMirror(TreePath.getPath(unit.tree(), declaration));
    boolean isSure =
        type != null
            && type.getKind() != TypeKind.ERROR
            && unit.errors().stream().noneMatch(error -> error.getPosition() >= head.length())
            && !UNSPEAKABLE.matcher(type.toString()).find();
    if (!isSure) {
      throw code.fragment()
          .refusal(
              variable.tree(),
              "a method, class or function shares '"
                  + variable.name()
                  + "', so the job must name its type. Write the type in place of var.");
    }
    return String.valueOf(type).replace("$Probe.", "");
  }

  private String probeUpToTheDeclaration(BoundCode code) {
    var text = new StringBuilder();
    Stream.of(
            script.otherImports().stream(),
            code.imports().types().values().stream(),
            code.imports().packages().stream().map(name -> name + ".*"))
        .flatMap(Function.identity())
        .forEach(name -> text.append("import ").append(name).append(";\n"));
    text.append("class $Probe {\n");
    Stream.of(code.environment().types(), code.environment().methods())
        .flatMap(definitions -> definitions.values().stream())
        .flatMap(definition -> definition.parts().stream())
        .forEach(part -> text.append(part.entry().fragment().text(part.tree())).append('\n'));
    String parameters =
        code.uses().free().stream()
            .flatMap(use -> code.resolve(use).stream())
            .filter(CellVariable.class::isInstance)
            .distinct()
            .map(used -> (VariableTree) withExplicitType((CellVariable) used).fragment().tree())
            .map(used -> used.getType() + " " + used.getName())
            .collect(Collectors.joining(", "));
    return text + "void $probe(" + parameters + ") throws Throwable { ";
  }

  private static String shortened(String type, BoundCode code) {
    return FULL_NAME
        .matcher(type.replace(",", ", "))
        .replaceAll(
            name -> {
              boolean isImported =
                  !code.environment().types().containsKey(name.group(1))
                      && code.imports().find(name.group(1)).equals(Optional.of(name.group()));
              return name.group(isImported ? 1 : 0);
            });
  }
}
