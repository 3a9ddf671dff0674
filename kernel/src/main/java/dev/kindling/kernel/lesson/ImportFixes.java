package dev.kindling.kernel.lesson;

import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.lookup.ClassNames;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.JavaText;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Offers an import for each class that has the name which the compiler misses. */
final class ImportFixes {
  private static final int MOST_OFFERED = 5;
  private static final Pattern UNKNOWN_CLASS =
      Pattern.compile("symbol:\\s+(?:class|variable) (\\p{Lu}\\w*)");
  private static final List<String> LIKELIEST_FIRST =
      List.of(
          "java.util.", "java.time.", "org.apache.spark.sql.", "java.", "org.apache.spark.", "");

  private ImportFixes() {}

  static List<Fix> of(Draft.Mistake mistake, Draft draft, ClassNames classNames) {
    Matcher unknown = UNKNOWN_CLASS.matcher(mistake.message());
    String source = draft.cell().source();
    if (!unknown.find() || !source.startsWith(unknown.group(1), mistake.start())) {
      return List.of();
    }
    int top = placeIn(draft.cell());
    return classNames.named(unknown.group(1), draft).stream()
        .sorted(
            Comparator.comparingLong(
                name ->
                    LIKELIEST_FIRST.stream().takeWhile(start -> !name.startsWith(start)).count()))
        .limit(MOST_OFFERED)
        .map(name -> new Fix("Import " + name, top, top, "import " + name + ";\n"))
        .toList();
  }

  /** Above the comments of the first code, unless magics or a package line must stay on top. */
  private static int placeIn(CellText cell) {
    int code = cell.sourcePosition(cell.java().length() - cell.java().stripLeading().length());
    return JavaText.withoutComments(cell.source().substring(0, code)).isBlank() ? 0 : code;
  }
}
