package dev.kindling.kernel.export.read;

/**
 * The names of what a job has in place of the kernel.
 *
 * @param show prints a value
 * @param showIfAny makes a call that may be void, and prints its value if it has one
 * @param unused takes the value of an expression that cannot stand as a statement
 */
public record Scaffold(String arguments, String show, String showIfAny, String unused) {
  /** Names that the notebook leaves free. */
  public static Scaffold of(FreshNames names) {
    return new Scaffold(
        names.like(names.isTaken("args") ? "arguments" : "args"),
        names.like("printValue"),
        names.like("printValueIfAny"),
        names.like("unused"));
  }
}
