package dev.kindling.workbench.code;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TypingTest {
  /** Types with brackets closing themselves. A bar stands for the caret. */
  private static String type(String before, String keys) {
    String text = before.replace("|", "");
    int caret = before.indexOf('|');
    for (char key : keys.toCharArray()) {
      Edit plain = Edit.of(caret, caret, String.valueOf(key), 1);
      Edit edit =
          key == '\n'
              ? Indentation.newLine(text, caret, caret)
              : Brackets.of(text).type(key, caret, caret).orElse(plain);
      text = edit.applyTo(text);
      caret = edit.caret();
    }
    return text.substring(0, caret) + "|" + text.substring(caret);
  }

  @Test
  void anOpenerBringsItsCloserOnlyInCodeAndWhereOneIsWanted() {
    assertThat(type("|", "f(\"a")).isEqualTo("f(\"a|\")");
    assertThat(type("|", "// (")).isEqualTo("// (|");
    assertThat(type("\"|\"", "(")).isEqualTo("\"(|\"");
    assertThat(type("|x", "(")).isEqualTo("(|x");
    assertThat(type("f|)", "(")).isEqualTo("f(|)");
    assertThat(type("f(g(|)", ")")).isEqualTo("f(g()|)");
  }

  @Test
  void aBlockTypedInFullGetsNoSecondCloser() {
    assertThat(type("|", "f(x -> {\nx;\n});")).isEqualTo("f(x -> {\n  x;\n});|");
  }

  @Provide
  Arbitrary<String> code() {
    return Arbitraries.recursive(
        () ->
            Arbitraries.of(
                "x", "", "\"a)\"", "\"\"", "\"\\\"\"", "'('", "'\"'", "\"\"\"\nq(\"\"\""),
        inner ->
            Combinators.combine(Arbitraries.of("f(%s)", "a[%s]", "{%s}", "%s"), inner, inner)
                .as((form, left, right) -> form.formatted(left + ", " + right)),
        0,
        3);
  }

  @Property(seed = "20270105", tries = 300)
  void codeThatIsTypedInFullComesOutAsTyped(@ForAll("code") String code) {
    assertThat(type("|", code)).isEqualTo(code + "|");
  }

  @Test
  void bracketsPairAcrossLiteralsAndComments() {
    assertThat(Brackets.of("f(\")\", g(1) /* ) */)").pairAt(2)).contains(new Brackets.Pair(1, 19));
    assertThat(Brackets.of("%%sql\nf(')')").pairAt(12)).contains(new Brackets.Pair(7, 11));
    assertThat(Brackets.of("f(").pairAt(2)).isEmpty();
  }

  @Test
  void commentsLineUpAndComeOffAgain() {
    String code = "  if (a) {\n\n    b();\nrest";
    String commented = Comments.toggle(code, 3, 21).applyTo(code);
    assertThat(commented).isEqualTo("  // if (a) {\n\n  //   b();\nrest");
    assertThat(Comments.toggle(commented, 0, 20).applyTo(commented)).isEqualTo(code);
    assertThat(Comments.toggle("%%sql\nSELECT 1", 8, 8).text()).isEqualTo("-- SELECT 1");
  }

  @Property(seed = "20270105", tries = 200)
  void theEditBetweenTwoTextsLeadsFromOneToTheOther(
      @ForAll("code") String from, @ForAll("code") String to) {
    assertThat(Edit.between(from, to).applyTo(from)).isEqualTo(to);
  }
}
