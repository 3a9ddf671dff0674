package dev.kindling.profile.event;

/**
 * The place in a user's code that made an operator or started a job.
 *
 * @param source what identifies the code for good, such as a cell's id
 * @param label what a person calls it, such as "cell 3"
 * @param line counted from 1
 */
public record CallSite(String source, String label, int line) {
  /** The place in words: "cell 3, line 2". */
  public String describe() {
    return label + ", line " + line;
  }
}
