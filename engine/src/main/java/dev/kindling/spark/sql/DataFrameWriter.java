package dev.kindling.spark.sql;

import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Statement;
import dev.kindling.spark.embedded.sql.Errors;
import java.util.List;
import org.apache.commons.lang3.EnumUtils;

/** Writes a Dataset's rows into a table. On the embedded engine, tables are in memory. */
public class DataFrameWriter<T> {
  private final EmbeddedSession session;
  private final Relation.Analyzed rows;
  private SaveMode mode = SaveMode.ErrorIfExists;
  private List<String> partitionColumns = List.of();

  DataFrameWriter(EmbeddedSession session, Relation.Analyzed rows) {
    this.session = session;
    this.rows = rows;
  }

  public DataFrameWriter<T> mode(SaveMode chosen) {
    mode = chosen;
    return this;
  }

  /** One of append, overwrite, ignore and error. */
  public DataFrameWriter<T> mode(String name) {
    String full = name.matches("(?i)error|default") ? SaveMode.ErrorIfExists.name() : name;
    SaveMode chosen = EnumUtils.getEnumIgnoreCase(SaveMode.class, full);
    if (chosen == null) {
      throw Errors.analysis(
          "INVALID_SAVE_MODE",
          "There is no save mode '"
              + name
              + "'. The modes are append, overwrite, ignore and error.");
    }
    return mode(chosen);
  }

  /** These columns come last in the table. */
  public DataFrameWriter<T> partitionBy(String... names) {
    partitionColumns = List.of(names);
    return this;
  }

  /** A table in memory has no format, so only Spark's default is taken. */
  public DataFrameWriter<T> format(String name) {
    if (!name.equalsIgnoreCase("parquet")) {
      throw files();
    }
    return this;
  }

  /**
   * Action: makes the table. If it exists, the mode decides, and appended columns match by name.
   */
  public void saveAsTable(String table) {
    session.execute(
        "saveAsTable",
        () -> {
          List<String> name = SqlParser.tableName(table);
          if (mode == SaveMode.Append && session.engine().catalog().stored(name).isPresent()) {
            return new Statement.Insert(
                session.engine().catalog().stored(name).orElseThrow().qualifier(),
                false,
                List.of(),
                true,
                rows);
          }
          Statement.IfExists ifExists =
              switch (mode) {
                case Overwrite -> Statement.IfExists.REPLACE;
                case Ignore -> Statement.IfExists.KEEP;
                case Append, ErrorIfExists -> Statement.IfExists.FAIL;
              };
          return Statement.CreateTable.of(name, ifExists, partitionColumns, rows);
        });
  }

  /** Action: adds the rows to a table that exists. Columns match by their places. */
  public void insertInto(String table) {
    session.execute(
        "insertInto",
        () ->
            new Statement.Insert(
                SqlParser.tableName(table), mode == SaveMode.Overwrite, List.of(), false, rows));
  }

  public DataFrameWriter<T> option(String key, String value) {
    throw files();
  }

  public DataFrameWriter<T> option(String key, boolean value) {
    throw files();
  }

  public void save(String path) {
    throw files();
  }

  public void csv(String path) {
    throw files();
  }

  public void json(String path) {
    throw files();
  }

  public void parquet(String path) {
    throw files();
  }

  public void text(String path) {
    throw files();
  }

  private static RuntimeException files() {
    return Errors.notEmbedded("writing a DataFrame to files");
  }
}
