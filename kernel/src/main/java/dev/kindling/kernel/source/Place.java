package dev.kindling.kernel.source;

import dev.kindling.profile.event.CallSite;

/** A line of a cell. */
public record Place(CellText cell, int line) {
  /** The place as others refer to it. */
  public CallSite site() {
    return cell.site(line);
  }

  /** The line as the user wrote it. */
  public String text() {
    return cell.line(line);
  }
}
