package dev.kindling.kernel.source;

import dev.kindling.profile.event.CallSite;

/** A line of a cell. */
public record Place(CellText cell, int line) {
  /** The place as others refer to it. */
  public CallSite site() {
    return cell.site(line);
  }

  /** The Javadoc comment of the first code on this line, or nothing. */
  public String javadoc() {
    String source = cell.source();
    int start = cell.startOfLine(line);
    String code = JavaText.withoutComments(source).substring(start).stripLeading();
    String above = source.substring(0, source.length() - code.length()).stripTrailing();
    int open = above.lastIndexOf("/**");
    boolean isOneComment = open >= 0 && above.indexOf("*/", open) == above.length() - 2;
    return isOneComment ? above.substring(open) : "";
  }

  /** The line as the user wrote it. */
  public String text() {
    return cell.line(line);
  }
}
