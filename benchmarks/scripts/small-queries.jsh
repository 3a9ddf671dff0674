// %% Every run builds and plans its query anew.
Random random = new Random(1);
Dataset<Row> sales = spark.createDataFrame(
    IntStream.range(0, 1_000).mapToObj(id -> RowFactory.create(id, "shop " + random.nextInt(20), random.nextInt(10_000))).toList(),
    StructType.fromDDL("id INT, shop STRING, cents INT"));
Dataset<Row> shops = spark.createDataFrame(
    IntStream.range(0, 20).mapToObj(id -> RowFactory.create("shop " + id, "town " + id % 5)).toList(),
    StructType.fromDDL("shop STRING, town STRING"));
sales.createOrReplaceTempView("sales");
shops.createOrReplaceTempView("shops");
int digest(Dataset<Row> result) {
  return result.collectAsList().stream().mapToInt(row -> row.toString().hashCode()).sum();
}

// %%
time("filter and sort", 20, 21, () -> digest(sales.filter(col("cents").gt(5_000)).orderBy("cents", "id")));
time("group", 20, 21, () -> digest(sales.groupBy("shop").agg(sum("cents"), count("*"))));
time("join", 20, 21, () -> digest(sales.join(shops, "shop")));
time("window", 20, 21, () -> digest(sales.withColumn("place", rank().over(Window.partitionBy("shop").orderBy(desc("cents"))))));
time("SQL: join, group and sort", 20, 21, () -> digest(spark.sql(
    "SELECT town, avg(cents) AS mean FROM sales JOIN shops USING (shop) WHERE cents > 100 GROUP BY town ORDER BY mean")));
