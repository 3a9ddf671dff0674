package dev.kindling.kernel.notebook;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One cell of a notebook.
 *
 * @param executionCount the number that its last run was given
 * @param extras the cell's other fields in the file, such as metadata and attachments
 */
public record Cell(
    String id,
    Kind kind,
    String source,
    @Nullable Integer executionCount,
    List<Output> outputs,
    ObjectNode extras) {
  private static final String PROGRAM = "kindling_program";
  private static final String ATTACHMENTS = "attachments";

  /** nbformat allows a code cell no attachments, so it keeps them in its metadata. */
  private static final String IDLE_ATTACHMENTS = "kindling_attachments";

  /** What a cell holds. */
  public enum Kind {
    CODE,
    MARKDOWN,
    RAW
  }

  /** A new cell that has not run. */
  public static Cell of(Kind kind, String source) {
    return new Cell(newId(), kind, source, null, List.of(), JsonNodeFactory.instance.objectNode());
  }

  /** A new cell that holds a whole source file, to be compiled and run as a program. */
  public static Cell ofProgram(String fileName, String source) {
    Cell cell = of(Kind.CODE, source);
    cell.extras().putObject("metadata").put(PROGRAM, fileName);
    return cell;
  }

  /** The name of the source file that the cell is, if it is a program. */
  public Optional<String> programFile() {
    return extras.path("metadata").path(PROGRAM).stringValueOpt().filter(_ -> kind == Kind.CODE);
  }

  static String newId() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /** The name that a script's marker gave the cell, which is usually empty. */
  public String title() {
    return MultilineText.read(extras.path("metadata").path("title"));
  }

  /** This cell with other text. */
  public Cell withSource(String newSource) {
    return new Cell(id, kind, newSource, executionCount, outputs, extras);
  }

  /** This cell as another kind, which drops what it showed. */
  public Cell withKind(Kind newKind) {
    ObjectNode moved = extras.deepCopy();
    if (newKind == Kind.CODE && moved.has(ATTACHMENTS)) {
      metadataIn(moved).set(IDLE_ATTACHMENTS, moved.remove(ATTACHMENTS));
    } else if (newKind != Kind.CODE && metadata().has(IDLE_ATTACHMENTS)) {
      moved.set(ATTACHMENTS, metadataIn(moved).remove(IDLE_ATTACHMENTS));
    }
    return new Cell(id, newKind, source, null, List.of(), moved);
  }

  /** What tools have noted about the cell. It is a missing node if there is nothing. */
  public JsonNode metadata() {
    return extras.path("metadata");
  }

  /** This cell with changed metadata. */
  public Cell withMetadata(Consumer<ObjectNode> change) {
    ObjectNode changed = extras.deepCopy();
    change.accept(metadataIn(changed));
    return new Cell(id, kind, source, executionCount, outputs, changed);
  }

  /** This cell under a new id, to stand beside it in a notebook. */
  public Cell duplicate() {
    return new Cell(newId(), kind, source, executionCount, outputs, extras);
  }

  /** A new cell of this kind with the text and the attachments of both, and no outputs. */
  public Cell joinedWith(Cell next) {
    Cell joined = withKind(Kind.MARKDOWN);
    String rest = next.source;
    for (var theirs : next.withKind(Kind.MARKDOWN).extras.path(ATTACHMENTS).properties()) {
      // Jupyter calls every pasted image the same.
      ObjectNode all = joined.extras.withObjectProperty(ATTACHMENTS);
      String name = theirs.getKey();
      while (all.has(name) && !all.get(name).equals(theirs.getValue())) {
        name = "_" + name;
      }
      all.set(name, theirs.getValue());
      rest = rest.replace("attachment:" + theirs.getKey(), "attachment:" + name);
    }
    return joined.withSource(source + "\n\n" + rest).withKind(kind).duplicate();
  }

  private static ObjectNode metadataIn(ObjectNode fields) {
    return fields.get("metadata") instanceof ObjectNode kept ? kept : fields.putObject("metadata");
  }

  /** This cell with the results of a run. */
  public Cell withRun(@Nullable Integer count, List<Output> newOutputs) {
    List<Output> kept = newOutputs instanceof StoredOutputs ? newOutputs : List.copyOf(newOutputs);
    return new Cell(id, kind, source, count, kept, extras);
  }
}
