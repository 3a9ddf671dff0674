// %% Timed from outside: the process's start to the line after the table.
spark.createDataFrame(
        List.of(RowFactory.create("a", 1), RowFactory.create("b", 2), RowFactory.create("a", 3)),
        StructType.fromDDL("letter STRING, n INT"))
    .groupBy("letter").agg(sum("n")).orderBy("letter").show();
System.out.println("first show\t-\tshown");
