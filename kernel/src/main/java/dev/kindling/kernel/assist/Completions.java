package dev.kindling.kernel.assist;

import java.util.List;

/** Names that could replace a cell's text from {@code start} up to {@code end}, best first. */
public record Completions(List<Completion> matches, int start, int end) {
  /** Nothing to offer at this position. */
  public static Completions none(int cursor) {
    return new Completions(List.of(), cursor, cursor);
  }
}
