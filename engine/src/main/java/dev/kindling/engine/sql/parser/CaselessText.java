package dev.kindling.engine.sql.parser;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.misc.Interval;

/** The grammar knows only capitals. This shows the lexer capitals, and keeps the text as it is. */
record CaselessText(String text, CharStream stream) implements CharStream {
  CaselessText(String text) {
    this(text, CharStreams.fromString(text));
  }

  @Override
  public int LA(int ahead) {
    int next = stream.LA(ahead);
    return next <= 0 ? next : Character.toUpperCase(next);
  }

  @Override
  public String getText(Interval interval) {
    return stream.getText(interval);
  }

  @Override
  public void consume() {
    stream.consume();
  }

  @Override
  public int mark() {
    return stream.mark();
  }

  @Override
  public void release(int marker) {
    stream.release(marker);
  }

  @Override
  public int index() {
    return stream.index();
  }

  @Override
  public void seek(int index) {
    stream.seek(index);
  }

  @Override
  public int size() {
    return stream.size();
  }

  @Override
  public String getSourceName() {
    return stream.getSourceName();
  }
}
