package dev.kindling.workbench.terminal;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.workbench.code.Highlighter;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** What JLine must know of cells: where one ends, what completes it, and its colours. */
final class CellSyntax implements Parser, Completer, org.jline.reader.Highlighter {
  private final KernelSession session;
  private boolean plainText;

  /** The text being edited, of which the completions would replace one word. */
  private record Line(String line, int cursor, Completions completions)
      implements CompletingParsedLine {
    @Override
    public String word() {
      return line.substring(completions.start(), Math.max(cursor, completions.end()));
    }

    @Override
    public int wordCursor() {
      return cursor - completions.start();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return wordCursor();
    }

    @Override
    public int rawWordLength() {
      return word().length();
    }
  }

  CellSyntax(KernelSession session) {
    this.session = session;
  }

  /** Says whether what is typed next is a line for {@code System.in}, and so no code. */
  void expectPlainText(boolean expected) {
    plainText = expected;
  }

  @Override
  public ParsedLine parse(String text, int codePoints, ParseContext context) {
    int last = text.codePointCount(0, text.length());
    int cursor = text.offsetByCodePoints(0, Math.clamp(codePoints, 0, last));
    if (!plainText && context == ParseContext.COMPLETE) {
      return new Line(text, cursor, session.complete(text, cursor).join());
    }
    if (!plainText && context == ParseContext.ACCEPT_LINE && needsMore(text)) {
      throw new EOFError(-1, -1, "The cell goes on");
    }
    return new Line(text, cursor, Completions.none(cursor));
  }

  /** Two empty lines run what never will be whole, to have the compiler say why. */
  private boolean needsMore(String text) {
    return !text.endsWith("\n\n") && !Entries.isWhole(text, session);
  }

  /** A backslash is Java's, not the editor's. */
  @Override
  public boolean isEscapeChar(char character) {
    return false;
  }

  @Override
  public void complete(LineReader reader, ParsedLine parsed, List<Candidate> candidates) {
    if (parsed instanceof Line line) {
      line.completions().matches().forEach(match -> candidates.add(candidateOf(match)));
    }
  }

  private static Candidate candidateOf(Completion match) {
    return new Candidate(match.text(), match.text(), null, null, null, null, false);
  }

  @Override
  public AttributedString highlight(LineReader reader, String text) {
    var styled = new AttributedStringBuilder();
    int written = 0;
    for (Highlighter.Token token : Highlighter.tokens(plainText ? "" : text)) {
      styled.append(text, written, token.start());
      styled.styled(styleOf(token.kind()), text.substring(token.start(), token.end()));
      written = token.end();
    }
    return styled.append(text, written, text.length()).toAttributedString();
  }

  private static AttributedStyle styleOf(Highlighter.Kind kind) {
    AttributedStyle plain = AttributedStyle.DEFAULT;
    return switch (kind) {
      case COMMENT -> plain.faint();
      case STRING -> plain.foreground(AttributedStyle.GREEN);
      case MAGIC, KEYWORD -> plain.foreground(AttributedStyle.MAGENTA);
      case NUMBER -> plain.foreground(AttributedStyle.CYAN);
      case CALL -> plain;
    };
  }
}
