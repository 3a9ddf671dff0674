package dev.kindling.spark.sql.catalog;

import dev.kindling.spark.sql.Row;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A database, as the catalog lists it. */
public final class Database implements Serializable {
  private static final long serialVersionUID = 1;

  private final Row row;

  Database(Row row) {
    this.row = row;
  }

  public @Nullable String name() {
    return row.getString(0);
  }

  public @Nullable String catalog() {
    return row.getString(1);
  }

  public @Nullable String description() {
    return row.getString(2);
  }

  @Override
  public String toString() {
    return "Database[name='" + name() + "', catalog='" + catalog() + "']";
  }
}
