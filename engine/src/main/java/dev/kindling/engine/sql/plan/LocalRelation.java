package dev.kindling.engine.sql.plan;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Rows;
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
}
