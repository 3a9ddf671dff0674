package dev.kindling.workbench.code;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.magic.SqlCell;
import java.util.Comparator;
import java.util.List;

/**
 * The kernel's completions for a word, as the user goes on typing it.
 *
 * @param lead the cell's text before the word
 */
public record Offer(String lead, List<Completion> all, boolean inSql) {
  public static final Offer NONE = new Offer("", List.of(), false);

  /** The answer for a text. */
  public static Offer of(String code, Completions found) {
    return new Offer(
        code.substring(0, found.start()), found.matches(), SqlCell.of(code).isPresent());
  }

  /** Those that go on from what stands before the caret. One that is typed in full comes first. */
  public List<Completion> matches(String code, int caret) {
    if (caret < lead.length() || !code.startsWith(lead)) {
      return List.of();
    }
    String typed = code.substring(lead.length(), caret);
    return all.stream()
        .filter(match -> match.text().regionMatches(true, 0, typed, 0, typed.length()))
        .sorted(
            Comparator.comparing((Completion match) -> !isTyped(match, code, caret))
                .thenComparing(match -> !inSql && !match.text().startsWith(typed)))
        .toList();
  }

  /** Whether the word can only be an existing name, and not one that is being made up. */
  public boolean isOfMembers() {
    return lead.endsWith(".") || lead.endsWith("::");
  }

  /** What is shown behind a match's name: of a method, what follows the name in its signature. */
  public static String detailOf(Completion match) {
    int name = match.detail().indexOf(match.text() + "(");
    return name < 0 ? match.detail() : match.detail().substring(name + match.text().length());
  }

  /** Whether taking a match would change nothing that matters. SQL ignores case. */
  public boolean isTyped(Completion match, String code, int caret) {
    String typed = code.substring(lead.length(), caret);
    return inSql ? match.text().equalsIgnoreCase(typed) : match.text().equals(typed);
  }

  /**
   * Puts a match in the word's place. A method gets its brackets, with the caret where it goes on.
   */
  public Edit accept(Completion match, String code, int caret, boolean closeBrackets) {
    String text = match.text();
    boolean calls =
        match.kind() == Completion.Kind.METHOD
            && !lead.endsWith("::")
            && !code.startsWith("(", caret)
            && !lead.substring(lead.lastIndexOf('\n') + 1).startsWith("import ");
    if (!calls) {
      return Edit.of(lead.length(), caret, text, text.length());
    }
    if (match.detail().endsWith(text + "()")) {
      return Edit.of(lead.length(), caret, text + "()", text.length() + 2);
    }
    return Edit.of(lead.length(), caret, text + (closeBrackets ? "()" : "("), text.length() + 1);
  }
}
