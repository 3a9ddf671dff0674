package dev.kindling.bridge;

import dev.kindling.api.engine.Frame;
import dev.kindling.profile.plan.LogicalPlans;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.catalyst.expressions.ToPrettyString;
import org.apache.spark.sql.classic.ExpressionUtils;
import org.apache.spark.sql.execution.CommandExecutionMode;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.functions;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A Dataset of Spark's, as a kernel sees it. */
record SparkFrame(Dataset<?> dataset) implements Frame {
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
    return CatalystPlans.of(dataset.queryExecution().analyzed());
  }

  @Override
  public Optional<String> storageLevel() {
    return Optional.of(dataset.storageLevel())
        .filter(StorageLevel::isValid)
        .map(StorageLevel::description);
  }

  /** A stream has no plans beyond the analyzed one until it is started. */
  @Override
  public QueryPlans plans() {
    QueryExecution own = dataset.queryExecution();
    PlanTree parsed = CatalystPlans.of(own.logical());
    PlanTree analyzed = CatalystPlans.of(own.analyzed());
    if (dataset.isStreaming()) {
      return new QueryPlans(
          new LogicalPlans(parsed, analyzed, List.of(), 0, PlanTree.NONE), PlanTree.NONE);
    }
    QueryExecution fresh =
        own.sparkSession()
            .sessionState()
            .executePlan(own.commandExecuted(), CommandExecutionMode.SKIP());
    return new QueryPlans(
        new LogicalPlans(parsed, analyzed, List.of(), 0, CatalystPlans.of(fresh.optimizedPlan())),
        CatalystPlans.physical(fresh));
  }

  @Override
  public List<List<@Nullable String>> rows(List<Frame.SortKey> order, int offset, int count) {
    Dataset<Row> texts = texts(order);
    return (offset == 0 ? texts : texts.offset(offset))
        .takeAsList(count).stream().map(SparkFrame::textsOf).toList();
  }

  @Override
  public void forEachRow(List<Frame.SortKey> order, Consumer<List<@Nullable String>> action) {
    texts(order).toLocalIterator().forEachRemaining(row -> action.accept(textsOf(row)));
  }

  @Override
  public Frame select(List<String> expressions) {
    return new SparkFrame(dataset.toDF(places()).selectExpr(expressions.toArray(String[]::new)));
  }

  @Override
  public Frame sample(double share) {
    return new SparkFrame(dataset.sample(share, 0L));
  }

  /** Columns may share a name, so each is named after its place. */
  private String[] places() {
    return IntStream.range(0, dataset.columns().length)
        .mapToObj(place -> "_" + place)
        .toArray(String[]::new);
  }

  private Dataset<Row> texts(List<Frame.SortKey> order) {
    String[] names = places();
    Dataset<Row> rows = dataset.toDF(names);
    if (!order.isEmpty()) {
      rows =
          rows.sort(
              order.stream()
                  .map(
                      key ->
                          key.descending()
                              ? functions.desc(names[key.column()])
                              : functions.asc(names[key.column()]))
                  .toArray(Column[]::new));
    }
    return rows.select(Stream.of(names).map(SparkFrame::shown).toArray(Column[]::new));
  }

  /** By the function that {@code show} uses, which would also write a null as text. */
  private static Column shown(String name) {
    Column value = functions.col(name);
    Column text =
        ExpressionUtils.column(
            new ToPrettyString(UnresolvedAttribute.quoted(name), Option.empty()));
    return functions.when(value.isNotNull(), text).as(name);
  }

  private static List<@Nullable String> textsOf(Row row) {
    @Nullable String[] texts = new String[row.length()];
    Arrays.setAll(texts, row::getString);
    return Arrays.<@Nullable String>asList(texts);
  }
}
