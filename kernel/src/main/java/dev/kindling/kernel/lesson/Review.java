package dev.kindling.kernel.lesson;

import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Identifiers;
import dev.kindling.kernel.source.JavaText;
import dev.kindling.kernel.source.Renamer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Brings the lessons to a cell that has run.
 *
 * @param before what was in force when the cell began
 */
public record Review(CellText cell, Context before) {
  private static final Pattern COMPARES_COLUMN =
      Pattern.compile("\\bcol\\s*\\([^()]*\\)\\s*[=!]=|[=!]=\\s*(?:\\w+\\.)?col\\s*\\(");
  private static final Pattern BARE_LAMBDA =
      Pattern.compile(
          "\\.(?:filter|foreach\\w*|reduce\\w*|map\\w*|flatMap\\w*|groupByKey)\\s*\\(\\s*(?:\\w+|\\([\\w\\s,]*\\))\\s*->");

  /** Whether a lesson may explain this failure. */
  public static boolean mayExplain(Output.Failure failure) {
    return failure.name().equals(CellFailure.COMPILE_ERROR)
        || ExistingOutput.adviceOn(failure).isPresent();
  }

  /** Whether the cell is worth compiling again for warnings, which most cells are spared. */
  public boolean mayMislead(Renamer renamer) {
    String code = JavaText.codeOnly(cell.java());
    return COMPARES_COLUMN.matcher(code).find()
        || (renamer.hasRenames() && BARE_LAMBDA.matcher(code).find() && touchesDatasets(code));
  }

  /** Lines about what compiled and should not have been written so. */
  public List<String> warnings(Checker checker) {
    return checker.findingsIn(cell, before).stream()
        .filter(found -> found.effect() == Finding.Effect.MISLEADS)
        .map(
            found ->
                "Warning at "
                    + cell.siteAt(found.problem().start()).describe()
                    + ": "
                    + found.problem().message())
        .toList();
  }

  /** The failure in a lesson's words if one fits, and with the fixes that there are. */
  public Output.Failure explain(Output.Failure failure, Checker checker) {
    List<Finding> findings = checker.findingsIn(cell, before);
    Optional<String> advice = ExistingOutput.adviceOn(failure);
    if (advice.isPresent()) {
      return new Output.Failure(
          failure.name(),
          failure.message(),
          Stream.concat(failure.report().stream(), advice.stream()).toList(),
          failure.marks().stream().map(mark -> withFixesOfThrow(mark, findings)).toList());
    }
    if (failure.marks().isEmpty() || !failure.marks().stream().allMatch(this::isInCell)) {
      return failure;
    }
    List<Output.Mark> marks =
        failure.marks().stream().map(mark -> explain(mark, findings)).distinct().toList();
    return CellFailure.marked(failure.name(), cell, marks).failure();
  }

  private Output.Mark explain(Output.Mark mark, List<Finding> findings) {
    int start = cell.startOfLine(mark.site().line()) + mark.column();
    int last = start + mark.length() - 1;
    for (Finding found : findings) {
      Problem problem = found.problem();
      if (found.effect() == Finding.Effect.DOES_NOT_COMPILE && found.covers(last)) {
        return cell.mark(problem.start(), problem.end(), problem.message())
            .withFixes(problem.fixes());
      }
      if (found.effect() == Finding.Effect.COMPILERS_OWN && problem.start() == start) {
        return mark.withFixes(problem.fixes());
      }
    }
    return mark;
  }

  private Output.Mark withFixesOfThrow(Output.Mark mark, List<Finding> findings) {
    return findings.stream()
        .filter(found -> found.effect() == Finding.Effect.THROWS && isInCell(mark))
        .filter(found -> cell.siteAt(found.from()).line() == mark.site().line())
        .findFirst()
        .map(found -> mark.withFixes(found.problem().fixes()))
        .orElse(mark);
  }

  private boolean isInCell(Output.Mark mark) {
    return mark.site().equals(cell.site(mark.site().line()));
  }

  private boolean touchesDatasets(String code) {
    Set<String> names = Identifiers.mentionedIn(code);
    return names.contains("spark")
        || before.inForce().stream()
            .anyMatch(each -> names.contains(each.name()) && each.java().contains("Dataset<"));
  }
}
