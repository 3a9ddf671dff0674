package dev.kindling.kernel.export.read;

import dev.kindling.kernel.magic.Magic;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.shell.Piece;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.JavaText;
import dev.kindling.kernel.source.Renamer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis;

/** Lists what a notebook's cells hold, cut as the kernel cuts them. */
public final class NotebookReader {
  private static final Pattern IMPORT = Pattern.compile("import\\s+([^;]+);?");
  private static final Pattern ESCAPE = Pattern.compile("(?<!\\\\)(\\\\++)u");
  private static final Pattern LONG_LINE = Pattern.compile("(?m)(?:^|\\G)(?=.{93})(.{1,92}) ");
  private static final Pattern PACKAGE_LINE = Pattern.compile("(?m)^\\s*package\\s+[\\w.]+\\s*;");

  private final FragmentParser parser;
  private final Scaffold scaffold;
  private final SourceCodeAnalysis analysis;
  private final List<Entry> entries = new ArrayList<>();
  private int codeCells;

  private NotebookReader(FragmentParser parser, Scaffold scaffold, SourceCodeAnalysis analysis) {
    this.parser = parser;
    this.scaffold = scaffold;
    this.analysis = analysis;
  }

  /** All entries, in order. Nothing is run. */
  public static List<Entry> read(Notebook notebook, FragmentParser parser, Scaffold scaffold) {
    try (JShell shell = JShell.builder().executionEngine("local").build()) {
      var reader = new NotebookReader(parser, scaffold, shell.sourceCodeAnalysis());
      notebook.cells().stream().filter(cell -> !cell.source().isBlank()).forEach(reader::add);
      return reader.entries;
    }
  }

  /** Text as comment lines. */
  public static String asComment(String text) {
    String comment =
        text.strip()
            .lines()
            .map(line -> ("// " + line).stripTrailing())
            .collect(Collectors.joining("\n"));
    return withSafeComments(comment);
  }

  /**
   * Even in a comment, javac takes a backslash and a u for an escape. The kernel never shows it
   * one.
   */
  private static String withSafeComments(String source) {
    String code = JavaText.withoutComments(source);
    return ESCAPE
        .matcher(source)
        .replaceAll(found -> code.charAt(found.start()) == ' ' ? "$1$0" : "$0");
  }

  private void add(Cell cell) {
    entries.add(new Entry.Remark(""));
    if (cell.kind() != Cell.Kind.CODE) {
      entries.add(new Entry.Remark(asComment(LONG_LINE.matcher(cell.source()).replaceAll("$1\n"))));
      return;
    }
    if (!cell.title().isBlank()) {
      entries.add(new Entry.Remark(asComment(cell.title())));
    }
    var start = new Origin(++codeCells, 1);
    String source = withSafeComments(SqlAsJava.translate(cell.source().replace("\r\n", "\n")));
    var text = new CellText("", "", source, new Renamer(Map.of()));

    if (!text.magics().isEmpty()) {
      entries.add(new Entry.Magics(SqlAsJava.translate(cell.source()), start));
    }
    int first = entries.size();
    addCode(text, withoutMagics(source, text.magics()));
    addCallOfMain(entries.subList(first, entries.size()), start);
  }

  private void addCallOfMain(List<Entry> cell, Origin start) {
    List<Fragment> fragments = new ArrayList<>();
    for (Entry entry : cell) {
      if (entry instanceof Entry.Code code) {
        fragments.add(code.fragment());
      }
    }
    PastedMain.callIn(fragments, scaffold)
        .ifPresent(
            call -> entries.add(new Entry.Code(parser.parse(call, start).getFirst(), "", "")));
  }

  private void addCode(CellText cell, String source) {
    List<Piece> pieces = Piece.split(cell.java(), analysis);
    String above = "";
    int done = 0;
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      boolean isLast = i == pieces.size() - 1;
      int next = isLast ? cell.java().length() : pieces.get(i + 1).start();
      int start = cell.sourcePosition(piece.start());
      int end = cell.sourcePosition(cell.java().substring(0, next).stripTrailing().length());
      String gap = source.substring(end, cell.sourcePosition(next));
      String restOfLine = gap.split("\n", 2)[0];
      String after = restOfLine.strip().startsWith("//") ? restOfLine : "";
      above = joined(above, commentsIn(source.substring(done, start)));
      done = end + after.length();

      var origin = new Origin(codeCells, cell.lineAt(piece.start()));
      Matcher imported = IMPORT.matcher(piece.source());
      if (imported.matches()) {
        String name =
            imported.group(1).strip().replaceAll("\\s*\\.\\s*", ".").replaceAll("\\s+", " ");
        entries.add(new Entry.Import(name, origin));
        continue;
      }
      String code = source.substring(start, end);
      boolean showsValue = isLast && !piece.closed();
      for (Fragment fragment :
          showsValue ? parser.parseLast(code, origin) : parser.parse(code, origin)) {
        entries.add(new Entry.Code(fragment, above, after.strip()));
        above = "";
        after = "";
      }
    }
    String rest = joined(above, commentsIn(source.substring(done)));
    if (!rest.isEmpty()) {
      entries.add(new Entry.Remark(rest));
    }
  }

  private static String withoutMagics(String source, List<Magic> magics) {
    var blanked = new StringBuilder(source);
    for (Magic magic : magics) {
      blanked.replace(magic.start(), magic.end(), " ".repeat(magic.end() - magic.start()));
    }
    return blanked.toString();
  }

  private static String commentsIn(String gap) {
    return PACKAGE_LINE.matcher(gap).replaceAll("").strip();
  }

  private static String joined(String first, String second) {
    return (first + "\n" + second).strip();
  }
}
