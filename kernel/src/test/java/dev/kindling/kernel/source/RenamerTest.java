package dev.kindling.kernel.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RenamerTest {
  private final Renamer renamer =
      new Renamer(Map.of("org.apache.spark", "own", "scala.Tuple2", "own.scala.Tuple2"));

  /** A piece of code, and what it must become. */
  record Token(String written, String renamed) {
    static Token kept(String text) {
      return new Token(text, text);
    }
  }

  @Provide
  Arbitrary<List<Token>> tokens() {
    return Arbitraries.of(
            new Token("org.apache.spark.SparkConf", "own.SparkConf"),
            new Token("scala.Tuple2<", "own.scala.Tuple2<"),
            Token.kept("scala.Tuple22"),
            Token.kept("my.org.apache.spark.X"),
            Token.kept("org.apache.sparkle"),
            Token.kept("\"scala.Tuple2 \\\" // \\\\\""),
            Token.kept("\"\"\"\n scala.Tuple2 \" \"\" \\\"\"\" \"\"\""),
            Token.kept("'\"'"),
            Token.kept("'\\''"),
            Token.kept("\"\""),
            Token.kept("// scala.Tuple2 \"\n"),
            Token.kept("/* \" scala.Tuple2 \n*/"))
        .list()
        .ofMaxSize(12);
  }

  @Property(seed = "11")
  void renamesCodeAndNothingElse(@ForAll("tokens") List<Token> tokens) {
    String written = tokens.stream().map(Token::written).collect(Collectors.joining(" "));
    var cell = new CellText("", "", written, renamer);
    String renamed = tokens.stream().map(Token::renamed).collect(Collectors.joining(" "));
    assertThat(cell.java()).isEqualTo(JavaText.withoutComments(renamed));
    assertThat(cell.sourcePosition(renamed.length())).isEqualTo(written.length());
  }

  @Test
  void longLiteralsDoNotOverflowTheStack() {
    String literals =
        "\""
            + "a\\n".repeat(200_000)
            + "\" \"\"\"\n"
            + "\"b\" ".repeat(200_000)
            + "\"\"\" /*"
            + "c".repeat(200_000)
            + "*/ ";
    assertThat(new CellText("", "", literals + "scala.Tuple2", renamer).java())
        .startsWith(literals.substring(0, literals.indexOf("/*")))
        .endsWith(" own.scala.Tuple2");
  }
}
