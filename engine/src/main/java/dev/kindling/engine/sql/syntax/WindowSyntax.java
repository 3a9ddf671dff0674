package dev.kindling.engine.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A window as it was written. Without a frame, its function and its order decide. */
public record WindowSyntax(
    List<Term> partitionBy, List<Term.Ordered> orderBy, @Nullable Extent frame) {
  public static final WindowSyntax WHOLE = new WindowSyntax(List.of(), List.of(), null);

  /** ROWS or RANGE, between two ends. */
  public record Extent(boolean byRows, End lower, End upper) {}

  /** One end of a frame. */
  public sealed interface End {}

  /** An end that needs no number. */
  public enum Fixed implements End {
    UNBOUNDED_PRECEDING,
    CURRENT_ROW,
    UNBOUNDED_FOLLOWING
  }

  /** So much PRECEDING, or else FOLLOWING. */
  public record Away(Term distance, boolean preceding) implements End {}
}
