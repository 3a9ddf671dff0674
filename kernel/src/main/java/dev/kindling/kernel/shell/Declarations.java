package dev.kindling.kernel.shell;

import dev.kindling.kernel.shell.Snippets.Evaluation;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Declaration;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.Renamer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;

/**
 * Evaluates pieces of cells so that what was declared before survives them, where JShell alone
 * would drop it.
 */
final class Declarations {
  private final Snippets snippets;
  private final CompileErrors compileErrors;
  private final Renamer renamer;
  private Imports imports = Imports.none();

  Declarations(Snippets snippets, CompileErrors compileErrors, Renamer renamer) {
    this.snippets = snippets;
    this.compileErrors = compileErrors;
    this.renamer = renamer;
  }

  void declareImports() {
    for (String name : Prelude.imports(!renamer.hasRenames())) {
      imports = imports.plus(ownText("import " + name + ";").java());
    }
    evaluateOwn(imports.snippet());
  }

  /** A name that a cell has taken for something else is left alone. */
  void declareContext(boolean connected) {
    for (Prelude.Variable own : Prelude.VARIABLES) {
      if (snippets.defined(VarSnippet.class).keySet().stream()
          .noneMatch(taken -> taken.name().equals(own.name()) && !own.hasType(taken.typeName()))) {
        evaluateOwn(own.declaration(connected));
      }
    }
  }

  /** All that is in force, as a list that other threads may keep. */
  List<Declaration> inForce() {
    var nowhere = new Place(ownText(""), 1);
    List<Declaration> all = new ArrayList<>();
    imports.sources().forEach(source -> all.add(new Declaration("", source, nowhere)));
    snippets
        .defined(DeclarationSnippet.class)
        .forEach(
            (snippet, origin) -> {
              String java =
                  snippet instanceof VarSnippet variable ? bare(variable) : snippet.source();
              all.add(new Declaration(snippet.name(), java, origin));
            });
    return List.copyOf(all);
  }

  /** Compiles and runs a piece. One that does not compile changes nothing. */
  Evaluation evaluate(CellText cell, Piece piece) throws CellFailure {
    if (Imports.isImport(piece.source())) {
      return addImport(cell, piece);
    }
    Evaluation evaluation = evaluateOrUndo(cell, piece);
    for (Snippet snippet : evaluation.declared()) {
      if (snippet instanceof TypeDeclSnippet type && imports.hasType(type.name())) {
        // Both at once would be an error in every later snippet.
        imports = imports.without(type.name());
        evaluateOwn(imports.snippet());
      }
    }
    return evaluation;
  }

  private Evaluation addImport(CellText cell, Piece piece) throws CellFailure {
    String name = Imports.typeNamedBy(piece.source()).orElse("");
    if (snippets.defined(TypeDeclSnippet.class).keySet().stream()
        .anyMatch(type -> type.name().equals(name))) {
      throw compileErrors.whole(
          cell,
          piece,
          "a cell has declared its own " + name + ", so write this one's full name instead");
    }
    Imports more = imports.plus(piece.source());
    Evaluation evaluation = evaluateOrUndo(cell, piece.atEndOf(more.snippet()));
    imports = more;
    return evaluation;
  }

  private Evaluation evaluateOrUndo(CellText cell, Piece piece) throws CellFailure {
    var place = new Place(cell, cell.lineAt(Math.max(0, piece.start())));
    Map<VarSnippet, Place> variables = snippets.defined(VarSnippet.class);
    Evaluation evaluation = snippets.evaluate(piece.source(), place);
    variables.forEach(this::keepIfWithdrawn);
    try {
      for (Snippet snippet : evaluation.declared()) {
        compileErrors.checkAccepted(cell, piece, snippet);
      }
      return evaluation;
    } catch (CellFailure rejected) {
      undo(evaluation, place);
      throw rejected;
    }
  }

  /** JShell withdraws a variable whose initializer no longer compiles, though that ran long ago. */
  private void keepIfWithdrawn(VarSnippet variable, Place origin) {
    if (snippets.jshell().status(variable) == Snippet.Status.RECOVERABLE_NOT_DEFINED) {
      snippets.declareAgain(bare(variable), origin);
    }
  }

  /** JShell gives up what a snippet replaces even if that snippet does not compile. */
  private void undo(Evaluation failed, Place place) {
    failed
        .overwritten()
        .forEach((snippet, origin) -> snippets.declareAgain(sourceOf(snippet), origin));
    // JShell cannot print any type while it knows a class's name and has no snippet for it. This
    // one waits for ever for its superclass, so the name stays undeclared.
    if (failed.overwritten().isEmpty()
        && failed.declared().getLast() instanceof TypeDeclSnippet type) {
      snippets.declareAgain("class " + type.name() + " extends $Nothing {}", place);
    }
  }

  /**
   * A variable's source may declare others too. That of a {@code var} cannot, and its type may have
   * no name.
   */
  private static String sourceOf(Snippet snippet) {
    return snippet instanceof VarSnippet variable && !snippet.source().startsWith("var ")
        ? bare(variable)
        : snippet.source();
  }

  private static String bare(VarSnippet variable) {
    return variable.typeName() + " " + variable.name() + ";";
  }

  private void evaluateOwn(String source) {
    CellText text = ownText(source);
    try {
      Throwable thrown =
          evaluateOrUndo(text, new Piece(text.java(), 0, Completeness.COMPLETE, true)).thrown();
      if (thrown != null) {
        throw new IllegalStateException("The prelude threw " + thrown, thrown);
      }
    } catch (CellFailure broken) {
      throw new IllegalStateException(
          "The prelude does not compile: " + broken.failure().report(), broken);
    }
  }

  private CellText ownText(String source) {
    return new CellText("prelude", "the prelude", source, renamer);
  }
}
