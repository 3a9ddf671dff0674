package dev.kindling.kernel.notebook;

import java.util.List;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A notebook's content.
 *
 * @param metadata the file's metadata, kept whole whether Kindling knows it or not
 */
public record Notebook(List<Cell> cells, ObjectNode metadata) {
  /** A notebook with no metadata. */
  public static Notebook of(List<Cell> cells) {
    return new Notebook(List.copyOf(cells), JsonNodeFactory.instance.objectNode());
  }

  /** This notebook with other cells. */
  public Notebook withCells(List<Cell> newCells) {
    return new Notebook(List.copyOf(newCells), metadata);
  }
}
