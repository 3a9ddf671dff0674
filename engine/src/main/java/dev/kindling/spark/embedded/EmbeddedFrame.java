package dev.kindling.spark.embedded;

import dev.kindling.api.engine.Frame;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.sql.session.Query;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.ValueText;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.sql.Column;
import dev.kindling.spark.sql.Dataset;
import dev.kindling.spark.storage.StorageLevel;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Dataset of the embedded engine, as a kernel sees it. */
record EmbeddedFrame(Dataset<?> dataset, QueryFeed feed) implements Frame {
  @Override
  public List<Frame.Field> fields() {
    return Stream.of(dataset.schema().fields())
        .map(
            field ->
                new Frame.Field(field.name(), field.dataType().simpleString(), field.nullable()))
        .toList();
  }

  @Override
  public PlanTree analyzed() {
    return Plans.of(dataset.query().analyzed().trimmed());
  }

  @Override
  public Optional<String> storageLevel() {
    return Optional.of(dataset.storageLevel())
        .filter(level -> level.persistence().keeps())
        .map(StorageLevel::description);
  }

  /** A copy is planned, so that the Dataset itself still sees a later cache or setting. */
  @Override
  public OptionalInt partitionsOfScan() {
    return OptionalInt.of(dataset.toDF(dataset.columns()).javaRDD().getNumPartitions());
  }

  @Override
  public QueryPlans plans() {
    Query written = dataset.query();
    return Errors.translating(
        () -> {
          Query fresh = written.session().query(written.analyzed());
          return new QueryPlans(
              Plans.logical(written, fresh), Plans.planned(fresh.run().snapshot()));
        });
  }

  @Override
  public List<List<@Nullable String>> rows(List<Frame.SortKey> order, int offset, int count) {
    Dataset<?> sorted = sorted(order);
    List<List<@Nullable String>> rows = new ArrayList<>();
    run((offset == 0 ? sorted : sorted.offset(offset)).limit(count).query(), rows::add);
    return rows;
  }

  @Override
  public void forEachRow(List<Frame.SortKey> order, Consumer<List<@Nullable String>> action) {
    run(sorted(order).select("*").query(), action);
  }

  @Override
  public Frame select(List<String> expressions) {
    return new EmbeddedFrame(
        dataset.toDF(places()).selectExpr(expressions.toArray(String[]::new)), feed);
  }

  @Override
  public Frame sample(double share) {
    return new EmbeddedFrame(dataset.sample(share, 0L), feed);
  }

  /** Columns may share a name, so each is named after its place. */
  private String[] places() {
    return IntStream.range(0, dataset.columns().length)
        .mapToObj(place -> "_" + place)
        .toArray(String[]::new);
  }

  private void run(Query query, Consumer<List<@Nullable String>> action) {
    Call call = dataset.sparkSession().sparkContext().beginCall("display");
    Errors.translating(
        () ->
            feed.watching(dataset.query(), query, () -> query.collect(call))
                .forEachRemaining(row -> action.accept(textsOf(row, query))));
  }

  private Dataset<?> sorted(List<Frame.SortKey> order) {
    if (order.isEmpty()) {
      return dataset;
    }
    String[] names = places();
    Dataset<?> renamed = dataset.toDF(names);
    return renamed.sort(
        order.stream()
            .map(
                key -> {
                  Column column = renamed.col(names[key.column()]);
                  return key.descending() ? column.desc() : column.asc();
                })
            .toArray(Column[]::new));
  }

  private static List<@Nullable String> textsOf(@Nullable Object[] row, Query query) {
    List<SqlType> types = query.schema().types();
    ZoneId zone = query.session().settings().zone();
    List<@Nullable String> texts = new ArrayList<>();
    for (int column = 0; column < row.length; column++) {
      texts.add(row[column] == null ? null : ValueText.shown(row[column], types.get(column), zone));
    }
    return texts;
  }
}
