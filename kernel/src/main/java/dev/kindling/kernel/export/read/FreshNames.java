package dev.kindling.kernel.export.read;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.source.JavaText;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Gives out names that a notebook's code uses nowhere. */
public final class FreshNames {
  private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");

  private final Set<String> taken = new HashSet<>(Set.of("main"));

  /** Names that are not in these cells. */
  public FreshNames(Notebook notebook) {
    for (Cell cell : notebook.cells()) {
      if (cell.kind() == Cell.Kind.CODE) {
        WORD.matcher(JavaText.codeOnly(cell.source()))
            .results()
            .forEach(word -> taken.add(word.group()));
      }
    }
  }

  /** Whether the code has this word, or it has been given out. */
  public boolean isTaken(String name) {
    return taken.contains(name);
  }

  /** The name itself if it is free, and otherwise with a number after it. */
  public String like(String wanted) {
    String name = wanted;
    for (int number = 2; SourceVersion.isKeyword(name) || !taken.add(name); number++) {
      name = wanted + number;
    }
    return name;
  }
}
