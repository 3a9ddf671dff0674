package dev.kindling.kernel.notebook;

import dev.kindling.kernel.setup.EngineChoice;
import java.util.List;
import tools.jackson.databind.JsonNode;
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

  /**
   * The engine that it remembers.
   *
   * @throws IllegalArgumentException if what it names is no engine
   */
  public EngineChoice engine() {
    JsonNode stored = metadata.path("kindling").path("engine");
    return stored.isMissingNode() ? EngineChoice.EMBEDDED : EngineChoice.parse(stored.asString(""));
  }

  /** This notebook, remembering an engine. The embedded one goes without saying. */
  public Notebook withEngine(EngineChoice engine) {
    ObjectNode changed = metadata.deepCopy();
    ObjectNode own =
        changed.get("kindling") instanceof ObjectNode kept ? kept : changed.putObject("kindling");
    if (engine.spark()) {
      own.put("engine", engine.toString());
    } else {
      own.remove("engine");
    }
    if (own.isEmpty()) {
      changed.remove("kindling");
    }
    return new Notebook(cells, changed);
  }

  /** This notebook with other cells. */
  public Notebook withCells(List<Cell> newCells) {
    return new Notebook(List.copyOf(newCells), metadata);
  }
}
