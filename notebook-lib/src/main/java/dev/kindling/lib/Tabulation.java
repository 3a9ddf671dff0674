package dev.kindling.lib;

import dev.kindling.visualizers.charting.ListedRows;
import dev.kindling.visualizers.charting.Rows;
import dev.kindling.visualizers.picture.TableColumn;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Makes a table of the records of a collection or an RDD. */
final class Tabulation {
  /** So many of an RDD's first records decide its columns and their types. */
  private static final int PEEKED = 100;

  private Tabulation() {}

  static Rows of(Collection<?> records) {
    List<TableColumn> columns = columnsOf(records.stream().map(Fields::types).toList());
    List<String> names = namesOf(columns);
    return new ListedRows(
        columns,
        records.stream()
            .map(record -> Arrays.<@Nullable String>asList(Fields.texts(record, names, null)))
            .toList());
  }

  static Dataset<Row> of(JavaRDDLike<?, ?> rdd) {
    List<TableColumn> columns = columnsOf(Fields.typesOfFirst(rdd, PEEKED));
    var texts = new StructType();
    String[] casts = new String[columns.size()];
    for (int place = 0; place < casts.length; place++) {
      texts = texts.add("_" + place, DataTypes.StringType);
      casts[place] = "try_cast(_" + place + " AS " + columns.get(place).type() + ")";
    }
    List<String> names = namesOf(columns);
    return SparkSession.builder()
        .getOrCreate()
        .createDataFrame(Fields.rows(rdd, names), texts)
        .selectExpr(casts)
        .toDF(names.toArray(String[]::new));
  }

  private static List<String> namesOf(List<TableColumn> columns) {
    return columns.stream().map(TableColumn::name).toList();
  }

  /** With no records there is no telling, so any chart of a pair or a number is an empty one. */
  private static List<TableColumn> columnsOf(List<Map<String, String>> records) {
    Map<String, Set<String>> types = new LinkedHashMap<>();
    for (Map<String, String> record : records) {
      record.forEach(
          (name, type) -> types.computeIfAbsent(name, unseen -> new TreeSet<>()).add(type));
    }
    types.values().forEach(seen -> seen.remove(Fields.UNKNOWN));
    if (types.isEmpty()) {
      return List.of(
          new TableColumn("key", "string", true), new TableColumn("value", "double", true));
    }
    return types.entrySet().stream()
        .map(each -> new TableColumn(each.getKey(), common(each.getValue()), true))
        .toList();
  }

  private static String common(Set<String> types) {
    if (types.size() == 1) {
      return types.iterator().next();
    }
    return Set.of("bigint", "double").containsAll(types) ? "double" : "string";
  }
}
