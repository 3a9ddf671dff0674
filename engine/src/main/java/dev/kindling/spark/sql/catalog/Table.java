package dev.kindling.spark.sql.catalog;

import dev.kindling.spark.sql.Row;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table or a view, as the catalog lists it. A temporary view has no database. */
public final class Table implements Serializable {
  private static final long serialVersionUID = 1;

  private final Row row;

  Table(Row row) {
    this.row = row;
  }

  public @Nullable String name() {
    return row.getString(0);
  }

  public @Nullable String database() {
    List<String> namespace = row.getList(2);
    return namespace == null || namespace.isEmpty() ? null : namespace.getFirst();
  }

  /** MANAGED, VIEW or TEMPORARY. */
  public @Nullable String tableType() {
    return row.getString(4);
  }

  public boolean isTemporary() {
    return row.getBoolean(5);
  }

  @Override
  public String toString() {
    String place =
        isTemporary()
            ? ""
            : "catalog='%s', database='%s', ".formatted(row.getString(1), database());
    return "Table[name='%s', %stableType='%s', isTemporary='%s']"
        .formatted(name(), place, tableType(), isTemporary());
  }
}
