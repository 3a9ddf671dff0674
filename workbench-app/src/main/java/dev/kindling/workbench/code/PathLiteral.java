package dev.kindling.workbench.code;

import dev.kindling.kernel.source.JavaText;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The string literal in a call of {@code textFile}, with its quotes.
 *
 * @param line counted from 1
 */
public record PathLiteral(int line, int start, int end) {
  /** A pattern that starts with plain text is searched for much faster. */
  private static final Pattern CALL =
      Pattern.compile(
          "textFile(?<=\\btextFile)\\s*+\\(\\s*+(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")\\s*+[,)]");

  private static final Pattern SPECIAL = Pattern.compile("[*?\\[{},]");

  /** Those in a cell's code, in order. */
  public static List<PathLiteral> in(String text) {
    String code = JavaText.codeOnly(text);
    return CALL.matcher(JavaText.withoutComments(text))
        .results()
        .filter(call -> code.charAt(call.start()) != ' ')
        .map(call -> new PathLiteral(lineOf(text, call.start(1)), call.start(1), call.end(1)))
        .toList();
  }

  /** The Java literal with which {@code textFile} reads this one file, when run in a folder. */
  public static String of(Path file, Path folder) {
    Path shortest =
        file.startsWith(folder) && !file.equals(folder) ? folder.relativize(file) : file;
    String path = shortest.toString().replace(File.separatorChar, '/');
    if (!shortest.isAbsolute() && path.contains(":")) {
      // It would pass for a URI.
      path = "./" + path;
    }
    return quoted(withoutWildcards(path));
  }

  /** A comma would part two paths, so it is put in braces; the others get a backslash. */
  private static String withoutWildcards(String path) {
    Matcher special = SPECIAL.matcher(path);
    if (!special.find()) {
      return path;
    }
    int globStart = path.lastIndexOf('/', special.start()) + 1;
    String glob =
        path.substring(globStart).replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0").replace(",", "{\\,}");
    return path.substring(0, globStart) + glob;
  }

  static String quoted(String text) {
    String escaped =
        text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r");
    return '"' + escaped + '"';
  }

  private static int lineOf(String text, int position) {
    return 1 + (int) text.chars().limit(position).filter(c -> c == '\n').count();
  }
}
