package dev.kindling.kernel.lesson;

import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.draft.Drafts;
import dev.kindling.kernel.lookup.ClassNames;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.kernel.setup.SetupMagics;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.CompilerError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the mistakes in a cell that has not run. Where it cannot be sure, it says nothing. */
public record Checker(Drafts drafts, ClassNames classNames) {
  private static final List<Lesson> LESSONS =
      List.of(
          new MissingEncoder(),
          new AmbiguousLambda(),
          new MissingIterator(),
          new ColumnOperator(),
          new ExistingOutput(),
          new OtherKernelsCall());

  /** Until one of these has run, nobody knows which names there are. */
  private static final Set<KnownMagic> BRING_NAMES =
      Set.of(KnownMagic.CLASSPATH, KnownMagic.ENGINE, KnownMagic.LOAD, KnownMagic.MAVEN);

  /** The problems, from the top of the cell down. */
  public List<Problem> check(String code, Context context) {
    CellText cell = drafts.textOf(code);
    boolean namesAreKnown =
        Stream.concat(context.unrunCells().stream(), Stream.of(code))
            .flatMap(source -> Magic.atTopOf(source).stream())
            .flatMap(magic -> KnownMagic.of(magic).stream())
            .noneMatch(BRING_NAMES::contains);
    List<Finding> findings =
        namesAreKnown ? findingsIn(cell, context) : orOtherLanguage(cell, syntaxErrorIn(cell));
    return Stream.concat(
            cell.magics().stream().flatMap(magic -> problemOf(magic, code).stream()),
            findings.stream().map(Finding::problem))
        .limit(CompilerError.MOST_SHOWN)
        .toList();
  }

  List<Finding> findingsIn(CellText cell, Context context) {
    List<Finding> findings = syntaxErrorIn(cell);
    if (findings.isEmpty() && !cell.java().isBlank()) {
      findings = findingsIn(drafts.of(cell, context));
    }
    return orOtherLanguage(cell, findings);
  }

  private List<Finding> findingsIn(Draft draft) {
    List<Finding> taught = new ArrayList<>();
    for (TreePath path : draft.paths()) {
      LESSONS.stream()
          .flatMap(lesson -> lesson.examine(path, draft).stream())
          .findFirst()
          .filter(
              found ->
                  taught.stream().noneMatch(outer -> contains(outer.problem(), found.problem())))
          .ifPresent(taught::add);
    }
    Stream<Finding> others =
        draft.mistakes().stream()
            .filter(mistake -> taught.stream().noneMatch(found -> found.covers(mistake.focus())))
            .map(
                mistake ->
                    new Problem(
                        mistake.start(),
                        mistake.end(),
                        mistake.message(),
                        ImportFixes.of(mistake, draft, classNames)))
            .map(problem -> Finding.of(problem, Finding.Effect.COMPILERS_OWN));
    return Stream.concat(taught.stream(), others)
        .distinct()
        .sorted(Comparator.comparingInt(found -> found.problem().start()))
        .toList();
  }

  private static boolean contains(Problem outer, Problem inner) {
    return outer.start() <= inner.start() && inner.end() <= outer.end();
  }

  private List<Finding> syntaxErrorIn(CellText cell) {
    return drafts
        .syntaxErrorIn(cell)
        .map(problem -> Finding.of(problem, Finding.Effect.COMPILERS_OWN))
        .stream()
        .toList();
  }

  private static List<Finding> orOtherLanguage(CellText cell, List<Finding> findings) {
    boolean compiles = findings.stream().noneMatch(found -> found.effect().stopsTheCompiler());
    return compiles ? findings : OtherLanguage.in(cell).map(List::of).orElse(findings);
  }

  private static Optional<Problem> problemOf(Magic magic, String code) {
    if (KnownMagic.of(magic).isEmpty()) {
      int end = magic.start() + magic.name().length();
      List<Fix> fixes =
          KnownMagic.nearestTo(magic)
              .map(near -> new Fix("Write " + near.word(), magic.start(), end, near.word()))
              .stream()
              .toList();
      return Optional.of(new Problem(magic.start(), end, KnownMagic.explainUnknown(magic), fixes));
    }
    try {
      SetupMagics.apply(
          Setup.of(EngineChoice.EMBEDDED), code.substring(magic.start(), magic.end()));
      return Optional.empty();
    } catch (SetupException mistake) {
      return Optional.of(
          new Problem(magic.start(), magic.end(), String.valueOf(mistake.getMessage()), List.of()));
    }
  }
}
