package dev.kindling.kernel.export.write;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.kindling.kernel.export.bind.BoundCode;
import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Placement;
import dev.kindling.kernel.export.bind.Script;
import dev.kindling.kernel.export.read.Scaffold;
import dev.kindling.kernel.export.read.Use;
import dev.kindling.kernel.export.read.Uses;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the writers of one job share.
 *
 * @param notes what the user must be told about the job
 */
record Context(
    Script script,
    Placement placement,
    Scaffold scaffold,
    JobNames names,
    Imports imports,
    VarTypes varTypes,
    Set<String> notes) {
  /** A variable's type, in the job's names. */
  String typeOf(CellVariable variable) {
    BoundCode declaration = varTypes.withExplicitType(variable);
    Tree type = ((VariableTree) declaration.fragment().tree()).getType();
    int end = declaration.fragment().end(type);
    List<Use> inType =
        declaration.uses().free().stream()
            .filter(use -> declaration.fragment().start(use.tree()) < end)
            .toList();
    var uses = new Uses(inType, Map.of(), Set.of(), Set.of(), List.of(), List.of());
    var typeAlone =
        new BoundCode(
            declaration.fragment(), uses, declaration.imports(), declaration.environment());
    return new CodeWriter(this, typeAlone, Map.of()).typeText(type);
  }
}
