package dev.kindling.kernel.server;

import dev.kindling.api.engine.Engine;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.source.CellText;
import java.util.List;

/** Carries out the lines that start with {@code %} at the top of a cell. */
final class Magics {
  private Magics() {}

  static void run(CellText cell, CellText.Magic magic, Engine engine) throws CellFailure {
    try {
      if (!magic.name().equals("%cluster")) {
        throw new IllegalArgumentException(
            "there is no " + magic.name() + "; the one magic is %cluster");
      }
      System.out.println(ClusterMagic.apply(magic.arguments(), engine));
    } catch (IllegalArgumentException e) {
      Output.Mark mark = cell.mark(magic.start(), magic.end(), String.valueOf(e.getMessage()));
      throw CellFailure.marked("Magic error", cell, List.of(mark));
    }
  }
}
