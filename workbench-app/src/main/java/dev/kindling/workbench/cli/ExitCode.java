package dev.kindling.workbench.cli;

/** What the command's exit code means. */
public final class ExitCode {
  public static final int OK = 0;
  public static final int CELL_FAILED = 1;

  /** Also for a file that cannot be read or written. */
  public static final int WRONG_CALL = 2;

  private ExitCode() {}
}
