package dev.kindling.kernel.lookup;

import dev.kindling.kernel.source.JavaText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** The name around a position in a cell's text. It may be empty. */
record Word(String source, int start, int end) {
  /** What stands in for the word while the cell is compiled. */
  static final String PLACEHOLDER = "$$here";

  private static final Pattern AFTER_NEW = Pattern.compile("\\bnew\\s+[\\w.]*$");
  private static final Pattern BEFORE_ARGUMENTS = Pattern.compile("\\s*(?:<[^()]*>)?\\s*\\(");
  private static final Pattern TYPE_ARGUMENTS_AT_END =
      Pattern.compile("\\s*(?:<[\\w\\s,.?<>\\[\\]]*>)?\\s*$");
  private static final Pattern IN_TYPE_ARGUMENTS =
      Pattern.compile("\\b(new\\s+)?\\p{Lu}\\w*<(?:[\\w ,.?<>\\[\\]]*[<,])? *$");
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";

  static Word around(String source, int position) {
    int start = position;
    while (start > 0 && Character.isJavaIdentifierPart(source.charAt(start - 1))) {
      start--;
    }
    int end = position;
    while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
      end++;
    }
    return new Word(source, start, end);
  }

  String text() {
    return source.substring(start, end);
  }

  /** Whether a name could stand here, which it cannot in a comment, a string or a number. */
  boolean isInCode() {
    String probe = JavaText.codeOnly(source.substring(0, start) + "x" + source.substring(start));
    return probe.charAt(start) == 'x' && (start == end || !Character.isDigit(source.charAt(start)));
  }

  boolean followsNew() {
    return AFTER_NEW.matcher(source).region(0, start).find();
  }

  boolean isCalled() {
    return BEFORE_ARGUMENTS.matcher(source).region(end, source.length()).lookingAt();
  }

  /** The names of the calls in whose parentheses it stands, innermost first. */
  List<Word> enclosingCalls() {
    String code = JavaText.codeOnly(source);
    return openBrackets(code).stream()
        .filter(open -> code.charAt(open) == '(')
        .map(
            open ->
                TYPE_ARGUMENTS_AT_END.matcher(code.substring(0, open)).replaceFirst("").length())
        .map(nameEnd -> around(source, nameEnd))
        .filter(name -> SourceVersion.isName(name.text()))
        .toList();
  }

  /**
   * The cell up to a placeholder for this word, finished so that it parses. The first text keeps
   * the later arguments of the calls around it, if there are any, since they may settle a lambda's
   * types.
   */
  List<String> finishedTexts() {
    String code = JavaText.codeOnly(source);
    List<Integer> open = openBrackets(code);
    String head = source.substring(0, start) + PLACEHOLDER;
    List<String> texts = new ArrayList<>();
    int inCalls = open.size();
    while (inCalls > 0 && code.charAt(open.get(inCalls - 1)) != '(') {
      inCalls--;
    }
    int closed = endOfBrackets(code, inCalls);
    if (inCalls > 0 && closed >= 0) {
      texts.add(
          head
              + source.substring(end, closed)
              + closersOf(code, open.subList(inCalls, open.size())));
    }
    endings(code, open).forEach(ending -> texts.add(head + ending + closersOf(code, open)));
    return texts;
  }

  /** In a block a name alone is no statement, and type arguments need something to belong to. */
  private List<String> endings(String code, List<Integer> open) {
    Matcher arguments = IN_TYPE_ARGUMENTS.matcher(code).region(0, start);
    if (arguments.find()) {
      int depth = arguments.group().chars().map(c -> c == '<' ? 1 : c == '>' ? -1 : 0).sum();
      String closers = ">".repeat(Math.max(0, depth));
      return List.of(closers + (arguments.group(1) == null ? " $$name" : "()"), "");
    }
    boolean inBlock = !open.isEmpty() && code.charAt(open.getFirst()) == '{';
    return followsNew() || inBlock ? List.of("()", "") : List.of("");
  }

  /** Their positions, innermost first. */
  private List<Integer> openBrackets(String code) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < start; i++) {
      if (OPENERS.indexOf(code.charAt(i)) >= 0) {
        open.push(i);
      } else if (CLOSERS.indexOf(code.charAt(i)) >= 0) {
        open.poll();
      }
    }
    return List.copyOf(open);
  }

  /** Where this many of the open brackets have been closed, or -1. */
  private int endOfBrackets(String code, int count) {
    int depth = count;
    int at = end;
    for (; at < code.length() && depth > 0; at++) {
      if (OPENERS.indexOf(code.charAt(at)) >= 0) {
        depth++;
      } else if (CLOSERS.indexOf(code.charAt(at)) >= 0) {
        depth--;
      }
    }
    return depth == 0 ? at : -1;
  }

  private static String closersOf(String code, List<Integer> open) {
    var closers = new StringBuilder();
    for (int position : open) {
      char closer = CLOSERS.charAt(OPENERS.indexOf(code.charAt(position)));
      closers.append(closer == '}' ? ";}" : String.valueOf(closer));
    }
    return closers.append(';').toString();
  }
}
