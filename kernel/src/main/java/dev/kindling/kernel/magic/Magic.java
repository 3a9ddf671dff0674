package dev.kindling.kernel.magic;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A line such as {@code %cluster cores=4} at the top of a cell.
 *
 * @param text what follows the name, without a comment at its end
 */
public record Magic(String name, String text, int start, int end) {
  /** The one that runs a program. */
  public static final String RUN = "%run";

  /** The one after which a cell is SQL. */
  public static final String SQL = "%%sql";

  /** What follows {@code %time} on its line is already what it times. */
  private static final Pattern NEXT =
      Pattern.compile("\\G(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+(%+\\w*+)((?<=%time)|[^\\n]*)");

  /** The space before it tells a comment from the slashes of an address. */
  private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)//.*", Pattern.DOTALL);

  /** The magics with which a cell's source begins, in order. */
  public static List<Magic> atTopOf(String source) {
    List<Magic> lines =
        NEXT.matcher(source)
            .results()
            .map(
                line ->
                    new Magic(
                        line.group(1),
                        COMMENT.matcher(line.group(2)).replaceFirst("").strip(),
                        line.start(1),
                        line.end()))
            .toList();
    return lines.stream()
        .limit(lines.stream().takeWhile(magic -> !magic.isSql()).count() + 1)
        .toList();
  }

  /** Whether all that follows its name is SQL. */
  public boolean isSql() {
    return name.equals(SQL);
  }

  /** The words of its text. */
  public List<String> arguments() {
    return text.isEmpty() ? List.of() : List.of(text.split("\\s+"));
  }
}
