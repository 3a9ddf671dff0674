package dev.kindling.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.assertj.core.api.SoftAssertions;

/**
 * Runs DataFrame programs and queries on both engines. {@code -Ddifferential.pipelines=2000} makes
 * it long.
 */
class SqlDifferentialTest {
  private static final Pattern STRATEGY =
      Pattern.compile("\\b(\\w+Join|CartesianProduct|\\w*Exchange)\\b(?!\\()");

  private static Session embedded;
  private static Session spark;

  @BeforeContainer
  static void start() {
    embedded = new Session("embedded", Path.of("target"));
    spark = new Session("spark", Path.of("target"));
    embedded.succeed(FrameProgram.SETUP);
    spark.succeed(FrameProgram.SETUP);
  }

  @AfterContainer
  static void stop() {
    embedded.close();
    spark.close();
  }

  @Provide
  Arbitrary<FrameProgram> programs() {
    return FrameProgram.any();
  }

  @Property(seed = "4300", edgeCases = EdgeCasesMode.NONE)
  void enginesAgreeWithAndWithoutTheOptimizer(@ForAll("programs") FrameProgram program) {
    String expected = spark.print(program.cell());
    // A few programs trip a fault in Spark's own optimizer.
    Assume.that(!expected.matches("(?s)(_LEGACY_ERROR|INTERNAL_ERROR).*"));
    for (String excluded : List.of("", "*")) {
      String setting =
          "spark.conf().set(\"spark.sql.optimizer.excludedRules\", \"" + excluded + "\");\n";
      assertThat(embedded.print(setting + program.cell()))
          .as("without the rules [%s]", excluded)
          .isEqualTo(expected);
    }
  }

  @Example
  void typicalQueriesHaveSparksJoinsAndExchanges() throws IOException {
    List<String> statements =
        Files.readAllLines(Path.of("src/test/resources/typical-queries.sql")).stream()
            .filter(line -> line.matches("[A-Z].*"))
            .toList();
    embedded.succeed("spark.sql(\"RESET spark.sql.optimizer.excludedRules\");");
    var softly = new SoftAssertions();
    for (String statement : statements) {
      String cell = "spark.sql(\"" + statement + "\").explain();";
      List<String> expected = operators(spark.print(cell));
      softly.assertThat(operators(embedded.print(cell))).as(statement).isEqualTo(expected);
    }
    softly.assertAll();
  }

  private static List<String> operators(String plan) {
    return STRATEGY.matcher(plan).results().map(MatchResult::group).sorted().toList();
  }
}
