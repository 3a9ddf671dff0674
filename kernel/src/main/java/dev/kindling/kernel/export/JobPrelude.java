package dev.kindling.kernel.export;

import dev.kindling.kernel.export.read.Entry;
import dev.kindling.kernel.export.read.FragmentParser;
import dev.kindling.kernel.export.read.Origin;
import dev.kindling.kernel.shell.Prelude;
import java.util.List;
import java.util.stream.Stream;

/** What a notebook starts with, on either engine, as entries that come before its own. */
final class JobPrelude {
  private static final Origin BEFORE_ALL = new Origin(1, 1);

  private static final String VARIABLES =
      """
      SparkSession spark = SparkSession.builder().getOrCreate();
      JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());
      """;

  private JobPrelude() {}

  static List<Entry> entries(FragmentParser parser) {
    Stream<Entry> imports =
        Prelude.imports(true).stream()
            .filter(name -> !name.startsWith("static "))
            .map(name -> new Entry.Import(name, BEFORE_ALL));
    Stream<Entry> variables =
        parser.parse(VARIABLES, BEFORE_ALL).stream()
            .map(fragment -> new Entry.Code(fragment, "", ""));
    return Stream.concat(imports, variables).toList();
  }
}
