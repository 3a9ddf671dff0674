package dev.kindling.workbench.code;

import dev.kindling.kernel.magic.SqlCell;
import java.util.List;

/** Turns lines into comments, and back. */
public final class Comments {
  private Comments() {}

  /** Uncomments the lines of a selection if all are comments, and otherwise comments them. */
  public static Edit toggle(String code, int start, int end) {
    boolean inSql =
        SqlCell.of(code)
            .filter(sql -> code.lastIndexOf('\n', start - 1) >= sql.start())
            .isPresent();
    return Edit.ofLines(code, start, end, lines -> toggle(lines, inSql ? "--" : "//"));
  }

  private static String toggle(String lines, String marker) {
    List<String> written = lines.lines().filter(line -> !line.isBlank()).toList();
    if (written.isEmpty()) {
      return lines + marker + " ";
    }
    if (written.stream().allMatch(line -> line.stripLeading().startsWith(marker))) {
      return lines.replaceAll("(?m)^(\\h*)" + marker + " ?", "$1");
    }
    int indent =
        written.stream().mapToInt(line -> Indentation.of(line).length()).min().orElseThrow();
    return lines.replaceAll("(?m)^\\h{" + indent + "}(?=\\h*\\S)", "$0" + marker + " ");
  }
}
