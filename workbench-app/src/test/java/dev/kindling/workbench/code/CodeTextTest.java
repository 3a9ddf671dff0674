package dev.kindling.workbench.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CodeTextTest {
  @Test
  void coloursCodeButNotWhatOnlyLooksLikeIt() {
    String code = "var n2 = f(\"new\", 1_000); //if";
    assertThat(Highlighter.tokens(code))
        .extracting(token -> token.kind() + " " + code.substring(token.start(), token.end()))
        .containsExactly("KEYWORD var", "CALL f", "STRING \"new\"", "NUMBER 1_000", "COMMENT //if");
  }

  @Property(seed = "11", tries = 300)
  void tokensNeverOverlap(@ForAll("fragments") List<String> fragments) {
    String text = String.join("", fragments);
    int end = 0;
    for (Highlighter.Token token : Highlighter.tokens(text)) {
      assertThat(token.start()).isBetween(end, token.end() - 1);
      end = token.end();
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
  }

  @Provide
  Arbitrary<List<String>> fragments() {
    return Arbitraries.of(
            "\"", "\"\"\"", "'", "//", "/*", "*/", "\\", "\n", " ", "if", "f(", "1", "%a", "😀")
        .list();
  }

  @Test
  void findsOnlyTheLiteralsThatTextFileIsGiven() {
    String code =
        """
        // sc.textFile("comment")
        sc.textFile("a\\"b", 2); sc.textFile("part" + name);
        sc.textFile(
            "c")
        """;
    assertThat(PathLiteral.in(code))
        .extracting(path -> path.line() + " " + code.substring(path.start(), path.end()))
        .containsExactly("2 \"a\\\"b\"", "4 \"c\"");
  }

  @Test
  void indentsAfterAnOpeningBracket() {
    assertThat(Indentation.after("  if (a) { // why")).isEqualTo("    ");
    assertThat(Indentation.after("    .map(f)")).isEqualTo("    ");
    assertThat(Indentation.shallower(Indentation.deeper("a\n\n b"))).isEqualTo("a\n\n b");
  }

  @Test
  void aCellOfSqlIsColouredAsSql() {
    String cell = "%%sql\nselect max(new), 'a -- b', 1 /* a /* b */ c */ from t -- it's";

    assertThat(Highlighter.tokens(cell))
        .map(token -> token.kind() + " " + cell.substring(token.start(), token.end()))
        .containsExactly(
            "MAGIC %%sql",
            "KEYWORD select",
            "CALL max",
            "STRING 'a -- b'",
            "NUMBER 1",
            "COMMENT /* a /* b */ c */",
            "KEYWORD from",
            "COMMENT -- it's");
  }
}
