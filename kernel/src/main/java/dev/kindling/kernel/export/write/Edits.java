package dev.kindling.kernel.export.write;

import com.sun.source.tree.Tree;
import dev.kindling.kernel.export.read.Fragment;
import dev.kindling.kernel.source.Edit;
import dev.kindling.kernel.source.EditedText;
import dev.kindling.kernel.source.JavaText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Changes to a fragment's text, none of which overlap. */
final class Edits {
  private final Fragment fragment;
  private final List<Edit> edits = new ArrayList<>();

  Edits(Fragment fragment) {
    this.fragment = fragment;
  }

  void replace(int start, int end, String text) {
    edits.add(new Edit(start, end, text));
  }

  void replace(Tree tree, String text) {
    replace(fragment.start(tree), fragment.end(tree), text);
  }

  void insert(int position, String text) {
    replace(position, position, text);
  }

  /** The position of the first such character of code at or after a position. */
  int find(char wanted, int from) {
    return fragment.codeOnly().indexOf(wanted, from);
  }

  /** Adds to the list between the first parenthesis after a position and its partner. */
  void extendList(int from, List<String> more, boolean atFront) {
    if (more.isEmpty()) {
      return;
    }
    int open = find('(', from);
    int close = open;
    for (int depth = 1; depth > 0; ) {
      char next = fragment.codeOnly().charAt(++close);
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
    }
    String comma = JavaText.withoutComments(fragment.text(open + 1, close)).isBlank() ? "" : ", ";
    String added = String.join(", ", more);
    insert(atFront ? open + 1 : close, atFront ? added + comma : comma + added);
  }

  /** A part of the fragment, with the changes that lie in it. */
  String textOf(Tree part) {
    int start = fragment.start(part);
    int end = fragment.end(part);
    Stream<Edit> inside =
        edits.stream()
            .filter(edit -> edit.start() >= start && edit.end() <= end)
            .sorted(Comparator.comparingInt(Edit::end))
            .map(edit -> new Edit(edit.start() - start, edit.end() - start, edit.replacement()));
    return EditedText.of(fragment.text(start, end), inside).text();
  }
}
