package dev.kindling.kernel.source;

import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.profile.event.CallSite;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One run of a cell: what the user wrote, and the Java that JShell is given for it, line for line.
 */
public final class CellText {

  private static final Pattern PACKAGE_LINE =
      Pattern.compile("\\A\\s*+package\\s++[\\p{javaJavaIdentifierPart}.]++\\s*+;");

  private final String id;
  private final String label;
  private final String source;
  private final List<String> lines;
  private final List<Magic> magics;
  private final EditedText java;

  /** Prepares a cell's source, which the user knows by its label. */
  public CellText(String id, String label, String source, Renamer renamer) {
    this.id = id;
    this.label = label;
    this.source = source;
    lines = List.of(source.split("\n", -1));
    magics = Magic.atTopOf(source);
    var withoutMagics = new StringBuilder(source);
    magics.forEach(magic -> JavaText.blank(withoutMagics, magic.start(), magic.end()));
    sql().ifPresent(cell -> JavaText.blank(withoutMagics, cell.start(), source.length()));
    var code = new StringBuilder(JavaText.withoutComments(withoutMagics.toString()));
    Matcher packageLine = PACKAGE_LINE.matcher(code.toString());
    if (packageLine.find()) {
      JavaText.blank(code, 0, packageLine.end());
    }
    String bare = JavaText.codeOnly(code.toString());
    java =
        EditedText.of(
            code.toString(), Stream.concat(renamer.edits(bare), TopLevelTypes.edits(bare)));
  }

  /** What the user wrote. */
  public String source() {
    return source;
  }

  /** The magics, in order. */
  public List<Magic> magics() {
    return magics;
  }

  /** Its SQL, if it has that in place of Java. */
  public Optional<SqlCell> sql() {
    return SqlCell.of(source);
  }

  /** The code with the engine's names, and with spaces for comments, magics and a package line. */
  public String java() {
    return java.text();
  }

  /** The position in the source of a position in {@link #java}. */
  public int sourcePosition(int javaPosition) {
    return Math.clamp(java.originalPosition(javaPosition), 0, source.length());
  }

  /** The line, counted from 1, of a position in {@link #java}. */
  public int lineAt(int javaPosition) {
    return JavaText.linesBefore(java(), javaPosition) + 1;
  }

  /** The source of a line. */
  public String line(int number) {
    return lines.get(number - 1);
  }

  /** The position in the source at which a line starts. */
  public int startOfLine(int number) {
    return lines.stream().limit(number - 1L).mapToInt(line -> line.length() + 1).sum();
  }

  /** A line as a place that others can refer to. */
  public CallSite site(int line) {
    return new CallSite(id, label, line);
  }

  /** The line of a position in the source. */
  public CallSite siteAt(int position) {
    return site(JavaText.linesBefore(source, position) + 1);
  }

  /** A mark from one position in the source to another, cut at the end of its first line. */
  public Output.Mark mark(int start, int end, String message) {
    int line = JavaText.linesBefore(source, start) + 1;
    int column = start - (source.lastIndexOf('\n', start - 1) + 1);
    int length = Math.min(end - start, line(line).length() - column);
    return new Output.Mark(site(line), column, Math.max(1, length), message);
  }
}
