package dev.kindling.workbench.editor;

import dev.kindling.kernel.assist.Problem;
import dev.kindling.workbench.code.Brackets;
import dev.kindling.workbench.code.Highlighter;
import dev.kindling.workbench.controls.GrowingText;
import dev.kindling.workbench.model.CellModel;
import dev.kindling.workbench.model.CellProblems;
import dev.kindling.workbench.model.FindModel;
import java.util.List;

/**
 * Colours an editor's text: its tokens, its mistakes, what is searched for, and a pair of brackets.
 */
final class EditorColours {
  private final GrowingText area;
  private final CellModel cell;
  private final CellProblems problems;
  private final FindModel find;
  private String tokenized = "";
  private List<Highlighter.Token> tokens = List.of();

  EditorColours(GrowingText area, CellModel cell, CellProblems problems, FindModel find) {
    this.area = area;
    this.cell = cell;
    this.problems = problems;
    this.find = find;
  }

  void paint() {
    String text = area.getText();
    var styling = new Styling(text.length());
    if (cell.isCode()) {
      addCode(text, styling);
    }
    FindModel.Found found = find.found().getValue();
    for (FindModel.Match match : found.matches()) {
      if (match.cell().equals(cell)) {
        boolean current = found.at().filter(match::equals).isPresent();
        styling.add(match.hit().start(), match.hit().end(), current ? "found-current" : "found");
      }
    }
    styling.applyTo(area);
  }

  private void addCode(String text, Styling styling) {
    if (!text.equals(tokenized)) {
      tokenized = text;
      tokens = Highlighter.tokens(text);
    }
    tokens.forEach(token -> styling.add(token.start(), token.end(), token.style()));
    for (Problem problem : problems.found().getValue().in(text)) {
      // What is missing may have no width, so the character before it is marked.
      int end = text.substring(0, problem.end()).stripTrailing().length();
      styling.add(Math.min(problem.start(), end - 1), end, "mistake");
    }
    if (area.isFocused()) {
      Brackets.of(text)
          .pairAt(area.getCaretPosition())
          .ifPresent(
              pair -> {
                styling.add(pair.open(), pair.open() + 1, "paired");
                styling.add(pair.close(), pair.close() + 1, "paired");
              });
    }
  }
}
