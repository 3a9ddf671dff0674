package dev.kindling.kernel.export.write;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.export.bind.BoundCode;
import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Definition;
import dev.kindling.kernel.export.bind.Version;
import dev.kindling.kernel.export.read.Calls;
import dev.kindling.kernel.export.read.Fragment;
import dev.kindling.kernel.export.read.NotebookReader;
import dev.kindling.kernel.export.read.Use;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a fragment into the job's names, and hands variables to the functions and methods in it. */
final class CodeWriter {
  private final Context job;
  private final BoundCode code;
  private final Fragment fragment;
  private final Map<CellVariable, String> passedIn;
  private final Edits edits;
  private final Map<Tree, Copies> copies = new LinkedHashMap<>();

  /** The final copies that are declared ahead of a statement, by variable. */
  private record Copies(TreePath statement, Map<CellVariable, String> names) {}

  /**
   * Works out the changes.
   *
   * @param passedIn the names of the variables that the code has as parameters or fields
   */
  CodeWriter(Context job, BoundCode code, Map<CellVariable, String> passedIn) {
    this.job = job;
    this.code = code;
    this.passedIn = passedIn;
    fragment = code.fragment();
    edits = new Edits(fragment);
    code.uses().free().forEach(this::rewrite);
    code.uses().helperCalls().forEach(this::leaveOut);
    code.uses().displays().forEach(this::showInstead);
    copies.values().stream()
        .filter(ahead -> !ahead.statement().getLeaf().equals(fragment.tree()))
        .forEach(this::declareInPlace);
  }

  Edits edits() {
    return edits;
  }

  /** The lines that must come before the whole fragment. */
  String preamble() {
    Copies ahead = copies.get(fragment.tree());
    return ahead == null ? "" : declarations(ahead, "\n");
  }

  /** A type of the fragment. Brackets may follow a variable's name, outside the type's own text. */
  String typeText(Tree type) {
    return type instanceof ArrayTypeTree array
        ? typeText(array.getType()) + "[]"
        : edits.textOf(type);
  }

  private void rewrite(Use use) {
    if (use.name().equals("dev") && Calls.simpleName(use.parent()).equals("kindling")) {
      throw fragment.refusal(
          use.tree(), "this uses a part of Kindling, which a job does not have.");
    }
    String name =
        switch (code.resolve(use).orElse(null)) {
          case CellVariable variable -> valueOf(variable, use);
          case Definition definition ->
              refer(use, job.script().versions().of(definition, code.environment()));
          case null ->
              isScaffold(use) || use.mayBePattern()
                  ? use.name()
                  : job.imports().nameOf(use, code.imports());
        };
    edits.replace(use.tree(), name);
  }

  private boolean isScaffold(Use use) {
    return use.name().equals(job.scaffold().show())
        || use.name().equals(job.scaffold().showIfAny());
  }

  private String refer(Use use, Version version) {
    List<CellVariable> passed = job.placement().passedTo(version);
    if (!passed.isEmpty()) {
      callOf(use, version, passed)
          .ifPresent(call -> pass(passed, use, call, DefinitionWriter.hasVarargs(version)));
    }
    boolean isItself =
        version.definition().isType() && version.parts().getFirst().fragment().equals(fragment);
    return isItself ? use.name() : job.names().of(version);
  }

  /** The call of the method, or of the class's constructor, if the use is one. */
  private Optional<Tree> callOf(Use use, Version version, List<CellVariable> passed) {
    if (!version.definition().isType()) {
      return Optional.of(use.parent());
    }
    Tree user =
        use.parent() instanceof ParameterizedTypeTree generic
                && generic.getType().equals(use.tree())
            ? Calls.parentOf(Calls.parentOf(use.path())).getLeaf()
            : use.parent();
    boolean constructs =
        user instanceof ClassTree
            || user instanceof NewClassTree
            || (user instanceof MemberReferenceTree reference
                && reference.getMode() == MemberReferenceTree.ReferenceMode.NEW);
    if (constructs && use.instantiation().isEmpty()) {
      throw fragment.refusal(
          use.tree(),
          "%s uses the variable '%s', so its objects must be made by a plain new %1$s(...)."
              .formatted(use.name(), passed.getFirst().name()));
    }
    return use.instantiation().map(TreePath::getLeaf);
  }

  private void pass(List<CellVariable> variables, Use use, Tree call, boolean atFront) {
    for (CellVariable variable : variables) {
      if (atFront && job.placement().isWrittenIn(code, call, variable)) {
        throw fragment.refusal(
            call,
            "the arguments change the variable '"
                + variable.name()
                + "', which "
                + use.name()
                + " reads.");
      }
    }
    List<String> values = variables.stream().map(variable -> valueOf(variable, use)).toList();
    edits.extendList(fragment.end(use.tree()), values, atFront);
  }

  private String valueOf(CellVariable variable, Use use) {
    return job.placement()
        .copyPoint(code, use, variable)
        .map(
            statement ->
                copies.computeIfAbsent(
                    statement.getLeaf(), _ -> new Copies(statement, new LinkedHashMap<>())))
        .map(
            ahead ->
                ahead
                    .names()
                    .computeIfAbsent(variable, _ -> job.names().like(variable.name() + "Now")))
        .orElseGet(() -> nameOf(variable));
  }

  private String nameOf(CellVariable variable) {
    return passedIn.getOrDefault(variable, job.names().of(variable));
  }

  private void declareInPlace(Copies ahead) {
    Tree statement = ahead.statement().getLeaf();
    int start = fragment.start(statement);
    if (isInAList(ahead.statement())) {
      String before = fragment.text(0, start);
      String indent = before.substring(before.lastIndexOf('\n') + 1);
      edits.insert(start, declarations(ahead, indent.isBlank() ? "\n" + indent : " "));
    } else {
      edits.insert(start, "{ " + declarations(ahead, " "));
      edits.insert(fragment.end(statement), " }");
    }
  }

  private String declarations(Copies ahead, String separator) {
    return ahead.names().entrySet().stream()
        .map(
            copy ->
                "final var " + copy.getValue() + " = " + nameOf(copy.getKey()) + ";" + separator)
        .collect(Collectors.joining());
  }

  private void showInstead(MethodInvocationTree display) {
    Tree rows = display.getArguments().getFirst();
    boolean bindsTightly = rows instanceof IdentifierTree || rows instanceof MethodInvocationTree;
    edits.replace(fragment.start(display), fragment.start(rows), bindsTightly ? "" : "(");
    edits.replace(fragment.end(rows), fragment.end(display), bindsTightly ? ".show()" : ").show()");
  }

  private void leaveOut(TreePath statement) {
    Tree call = statement.getLeaf();
    String text = call.toString().replaceAll("\\s+", " ");
    job.notes()
        .add(
            "Left out "
                + text.replaceFirst(";$", "")
                + " at "
                + fragment.originOf(call).describe()
                + ": a job draws no pictures.");
    String remark = "Left out, as it draws a picture: " + text;
    if (call.equals(fragment.tree())) {
      edits.replace(call, NotebookReader.asComment(remark));
    } else {
      String comment =
          "/*" + NotebookReader.asComment(remark).substring(2).replace("*/", "* /") + " */";
      edits.replace(call, isInAList(statement) ? comment : "{ " + comment + " }");
    }
  }

  private static boolean isInAList(TreePath statement) {
    Tree parent = Calls.parentOf(statement).getLeaf();
    return parent instanceof BlockTree
        || (parent instanceof CaseTree branch
            && branch.getCaseKind() == CaseTree.CaseKind.STATEMENT);
  }
}
