package dev.kindling.engine.sql.plan;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows that the driver holds. */
public record LocalRelation(List<Attribute> output, List<Batch> batches) implements Plan.Leaf {
  public static LocalRelation of(List<Attribute> output, List<@Nullable Object[]> rows) {
    return new LocalRelation(
        output, Records.toList(Rows.batched(rows.iterator(), Attribute.typesOf(output))));
  }

  public long rowCount() {
    return batches.stream().mapToLong(Batch::size).sum();
  }

  @Override
  public Plan mapExpressions(UnaryOperator<Expr> change) {
    return new LocalRelation(Mapping.attributes(output, change), batches);
  }

  @Override
  public String describe() {
    return "LocalRelation " + (rowCount() == 0 ? "<empty>, " : "") + output;
  }

  /** A view's VALUES are made anew at each use, and must still find their cached rows. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LocalRelation that
        && output.equals(that.output)
        && Attribute.typesOf(output).equals(Attribute.typesOf(that.output))
        && (batches.equals(that.batches) || hasRowsOf(that));
  }

  @Override
  public int hashCode() {
    return output.hashCode();
  }

  private boolean hasRowsOf(LocalRelation other) {
    Iterator<@Nullable Object[]> own = Rows.of(batches.iterator());
    Iterator<@Nullable Object[]> theirs = Rows.of(other.batches.iterator());
    boolean same = rowCount() == other.rowCount();
    while (same && own.hasNext()) {
      same = Arrays.deepEquals(own.next(), theirs.next());
    }
    return same;
  }
}
