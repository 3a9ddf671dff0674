package dev.kindling.kernel.export.read;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.source.JavaText;

/**
 * One statement or declaration of a cell. Positions are those in a text that wraps it in a class,
 * on the same lines.
 */
public final class Fragment {
  private final Javac.Unit unit;
  private final Tree tree;
  private final Origin origin;
  private final String codeOnly;

  Fragment(Javac.Unit unit, Tree tree, Origin origin) {
    this.unit = unit;
    this.tree = tree;
    this.origin = origin;
    codeOnly = JavaText.codeOnly(unit.text());
  }

  /** The statement or declaration. */
  public Tree tree() {
    return tree;
  }

  /** A path that starts at it, and so leaves out the wrapper. */
  public TreePath path() {
    return new TreePath(new TreePath(unit.tree()), tree);
  }

  /** Where a part starts. */
  public int start(Tree part) {
    return unit.start(part);
  }

  /** Where a part ends. */
  public int end(Tree part) {
    return unit.end(part);
  }

  /** The text between two positions. */
  public String text(int start, int end) {
    return unit.text().substring(start, end);
  }

  /** A part as it is written, or nothing if the parser made it up. */
  public String text(Tree part) {
    return start(part) < 0 || end(part) < start(part) ? "" : text(start(part), end(part));
  }

  /** The whole text, with comments and literals blank. */
  public String codeOnly() {
    return codeOnly;
  }

  /** The cell and line on which a part starts. */
  public Origin originOf(Tree part) {
    return originAt(Math.max(0, start(part)));
  }

  /** The cell and line of a position. */
  public Origin originAt(int position) {
    long linesDown = text(0, position).chars().filter(c -> c == '\n').count();
    return new Origin(origin.cell(), origin.line() + (int) linesDown);
  }

  /** Ends the export, because of this part. */
  public Unexportable refusal(Tree part, String reason) {
    return originOf(part).refusal(reason);
  }
}
