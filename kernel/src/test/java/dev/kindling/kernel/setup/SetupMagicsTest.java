package dev.kindling.kernel.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindling.kernel.magic.Words;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The magics as people type them. */
class SetupMagicsTest {
  private static final Setup PLAIN = Setup.of(EngineChoice.EMBEDDED);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          %engine spark                              | spark
          %engine   Spark  local[*]                  | spark local[*]
          %engine spark "local[2, 3]";               | spark local[2,3]
          %engine spark spark://a.b:7077/ // the lab | spark spark://a.b:7077
          /* first */ %engine spark spark://a:1,b:2  | spark spark://a:1,b:2
          %engine spark k8s://https://a:6443         | spark k8s://https://a:6443
          // %engine spark                           | embedded
          int x = 7 %engine;                         | embedded
          """)
  void engineIsRead(String cell, String engine) throws SetupException {
    assertThat(SetupMagics.apply(PLAIN, cell + "\r\n").engine()).hasToString(engine);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          spark.a 1                  | 1
          spark.a=1                  | 1
          spark.a = x=y              | x=y
          spark.a "two words" // why | two words
          spark.a hdfs://n/in/*/x    | hdfs://n/in/*/x
          spark.a -Da=1 -Db=2        | -Da=1 -Db=2
          """)
  void propertyIsRead(String text, String value) throws SetupException {
    assertThat(SetupMagics.apply(PLAIN, "%conf " + text).properties())
        .isEqualTo(Map.of("spark.a", value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %engine                      | name the engine
          %engine flink                | flink
          %engine embedded local[2]    | only the spark engine
          %engine spark host:7077      | spark://HOST:7077
          %engine spark --proxy-user=x | not a master
          %conf spark.a                | a name and a value
          %conf user.home /            | starts with "spark."
          %maven a:b:1 a:b:2           | a:b:1 has been added already
          %conf spark.master nowhere   | not a master
          %maven guava                 | GROUP:ARTIFACT:VERSION
          %maven ..:..:1               | GROUP:ARTIFACT:VERSION
          """)
  void mistakeIsNamed(String cell, String message) {
    assertThatThrownBy(() -> SetupMagics.apply(PLAIN, cell)).hasMessageContaining(message);
  }

  @Test
  void commandLineOverrulesCellsInAllThatItNames() throws SetupException {
    String cell = "%engine spark local[2]";
    for (String named : List.of("embedded", "spark yarn")) {
      assertThat(SetupMagics.apply(Setup.pinnedTo(EngineChoice.parse(named)), cell).engine())
          .hasToString(named);
    }
    assertThat(SetupMagics.apply(Setup.pinnedTo(EngineChoice.parse("spark")), cell).engine())
        .hasToString("spark local[2]");
  }

  @Property(seed = "3", tries = 200)
  void anyWordSurvivesQuoting(@ForAll @Chars({'a', ' ', '"', '-', '\\'}) String word) {
    assertThat(Words.of("x " + Words.quote(word) + " y")).containsExactly("x", word, "y");
  }
}
