package dev.kindling.kernel.lesson;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.notebook.Output;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Spark never writes into a folder that exists, so a cell that saves fails the second time. */
final class ExistingOutput implements Lesson {
  private static final String REASON =
      "Spark never writes into a folder that exists, so that no result is lost.";
  private static final String FOR_DATASETS =
      "Add .mode(\"overwrite\") or .mode(\"append\") after write(), or choose another path.";
  private static final String FOR_RDDS =
      "An RDD has no mode to overwrite: delete the folder first, or choose another path.";
  private static final Set<String> OF_RDDS = Set.of("saveAsTextFile", "saveAsObjectFile");
  private static final Set<String> OF_WRITERS =
      Set.of("csv", "json", "orc", "parquet", "save", "text");
  private static final Pattern MAY_MAKE_WAY =
      Pattern.compile("(?i)delete|\\bmove\\b|renameTo|validateOutputSpecs|\\btry\\b");

  /** What to add to the report of an exception, if that is this mistake. */
  static Optional<String> adviceOn(Output.Failure failure) {
    if (failure.message().contains("PATH_ALREADY_EXISTS")) {
      return Optional.of(
          failure.message().contains("mode(\"overwrite\")") ? REASON : REASON + " " + FOR_DATASETS);
    }
    return failure.message().matches("(?s)Output directory .* already exists.*")
        ? Optional.of(REASON + " " + FOR_RDDS)
        : Optional.empty();
  }

  @Override
  public Optional<Finding> examine(TreePath path, Draft draft) {
    Call call =
        Call.of(path.getLeaf(), draft).filter(each -> !each.arguments().isEmpty()).orElse(null);
    if (call == null
        || !(call.arguments().getFirst() instanceof LiteralTree literal
            && literal.getValue() instanceof String folder)) {
      return Optional.empty();
    }
    boolean savesRdd = OF_RDDS.contains(call.name()) && call.isOn("api.java.JavaRDDLike");
    Optional<Call> write =
        OF_WRITERS.contains(call.name()) ? writeWithoutMode(call) : Optional.empty();
    if (!(savesRdd || write.isPresent())
        || !new File(folder).exists()
        || !isSureToMeet(path, literal, draft)) {
      return Optional.empty();
    }
    List<Fix> fixes = new ArrayList<>(List.of(anotherPath(folder, draft.end(literal) - 1)));
    write
        .map(each -> draft.end(each.tree()))
        .ifPresent(
            end -> fixes.add(new Fix("Overwrite " + folder, end, end, ".mode(\"overwrite\")")));
    String message = folder + " exists. " + REASON + "\n" + (savesRdd ? FOR_RDDS : FOR_DATASETS);
    return Optional.of(
        Finding.of(
            new Problem(draft.start(literal), draft.end(literal), message, fixes),
            Finding.Effect.THROWS));
  }

  private static Optional<Call> writeWithoutMode(Call call) {
    if (call.name().equals("write") && call.isOn("sql.Dataset")) {
      return Optional.of(call);
    }
    return Call.of(call.receiver(), call.draft())
        .filter(before -> !before.name().equals("mode"))
        .flatMap(ExistingOutput::writeWithoutMode);
  }

  /** It is not, if it may never run, or if code before it may clear the folder away. */
  private static boolean isSureToMeet(TreePath call, Tree literal, Draft draft) {
    String before =
        String.join("\n", draft.context().unrunCells())
            + draft.cell().source().substring(0, draft.start(literal));
    return draft.isTopLevel(call.getParentPath())
        && !before.contains(draft.text(literal))
        && !MAY_MAKE_WAY.matcher(before).find();
  }

  private static Fix anotherPath(String folder, int closingQuote) {
    String stem = folder.replaceFirst("/+$", "");
    int number = 2;
    while (new File(stem + "-" + number).exists()) {
      number++;
    }
    return new Fix(
        "Write to " + stem + "-" + number,
        closingQuote - (folder.length() - stem.length()),
        closingQuote,
        "-" + number);
  }
}
