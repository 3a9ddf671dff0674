package dev.kindling.spark.sql.catalog;

import dev.kindling.spark.sql.Row;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A column of a table or a view, as the catalog lists it. */
public final class Column implements Serializable {
  private static final long serialVersionUID = 1;

  private final Row row;

  Column(Row row) {
    this.row = row;
  }

  public @Nullable String name() {
    return row.getString(0);
  }

  /** Its comment. */
  public @Nullable String description() {
    return row.getString(1);
  }

  public @Nullable String dataType() {
    return row.getString(2);
  }

  public boolean nullable() {
    return row.getBoolean(3);
  }

  @Override
  public String toString() {
    return "Column[name='%s', dataType='%s', nullable='%s', isPartition='false', isBucket='false', isCluster='false']"
        .formatted(name(), dataType(), nullable());
  }
}
