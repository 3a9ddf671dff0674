package dev.kindling.kernel.notebook;

import dev.kindling.kernel.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Jupyter's nbformat 4. What Kindling does not know in a file survives a save. */
final class IpynbFormat implements NotebookFormat {
  private static final int MAJOR_VERSION = 4;
  private static final int MINOR_VERSION = 5;
  private static final Pattern CELL_ID = Pattern.compile("[\\w-]{1,64}");
  private static final List<String> KNOWN_CELL_FIELDS =
      List.of("id", "cell_type", "source", "execution_count", "outputs");

  private final boolean withImages;

  /** Without images of its pictures a file is quick to write, but only Kindling shows them. */
  IpynbFormat(boolean withImages) {
    this.withImages = withImages;
  }

  @Override
  public Notebook read(Path file) throws IOException, NotebookException {
    JsonNode root = parse(Files.readAllBytes(file));
    JsonNode version = root.path("nbformat");
    if (version.isInt() && version.intValue() != MAJOR_VERSION) {
      throw new NotebookException(
          "it is in nbformat " + version + ", and Kindling reads nbformat 4");
    }
    if (!root.path("cells").isArray()) {
      throw new NotebookException("it is JSON, but has no list of \"cells\" as a notebook does");
    }
    List<Cell> cells = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    for (JsonNode cell : root.path("cells")) {
      cells.add(readCell(cell, cells.size() + 1, ids));
    }
    Notebook notebook = Notebook.of(cells);
    return root.path("metadata") instanceof ObjectNode metadata
        ? new Notebook(notebook.cells(), metadata)
        : notebook;
  }

  private static JsonNode parse(byte[] content) throws NotebookException {
    try {
      JsonNode root = Json.MAPPER.readTree(content);
      if (root.isMissingNode()) {
        throw new NotebookException("it is empty");
      }
      return root;
    } catch (StreamConstraintsException e) {
      throw new NotebookException(
          "its JSON is beyond a limit: " + e.getOriginalMessage().replaceFirst(", from `.*`", ""));
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      String reason = e.getOriginalMessage().split(": | \\(", 2)[0];
      throw new NotebookException("it is not valid JSON" + place + " (" + reason + ")");
    }
  }

  private static Cell readCell(JsonNode json, int number, Set<String> takenIds)
      throws NotebookException {
    if (!(json instanceof ObjectNode fields) || !MultilineText.isText(json.path("source"))) {
      throw new NotebookException("cell " + number + " has no \"source\" text");
    }
    String type = MultilineText.read(json.path("cell_type"));
    Cell.Kind kind =
        Arrays.stream(Cell.Kind.values())
            .filter(known -> known.name().equalsIgnoreCase(type))
            .findFirst()
            .orElseThrow(
                () ->
                    new NotebookException(
                        "cell " + number + " has the unknown type \"" + type + "\""));
    // Files before nbformat 4.5 have no ids, and a careless merge repeats them.
    String id = MultilineText.read(json.path("id"));
    for (int attempt = number; !CELL_ID.matcher(id).matches() || !takenIds.add(id); attempt++) {
      id = "cell-" + attempt;
    }
    JsonNode count = json.path("execution_count");
    String source = MultilineText.read(json.path("source")).replace("\r\n", "\n");
    List<Output> outputs = new StoredOutputs(json.path("outputs"));
    return new Cell(
        id,
        kind,
        source,
        count.isInt() ? count.intValue() : null,
        outputs,
        fields.remove(KNOWN_CELL_FIELDS));
  }

  @Override
  public byte[] write(Notebook notebook) {
    ObjectNode root = Json.MAPPER.createObjectNode();
    ArrayNode cells = root.putArray("cells");
    notebook.cells().forEach(cell -> cells.add(writeCell(cell)));
    root.set("metadata", withKernelSpec(notebook.metadata()));
    root.put("nbformat", MAJOR_VERSION).put("nbformat_minor", MINOR_VERSION);
    return Json.prettyAndSorted(root);
  }

  private static ObjectNode withKernelSpec(ObjectNode metadata) {
    ObjectNode complete = metadata.deepCopy();
    if (!complete.has("kernelspec")) {
      complete
          .putObject("kernelspec")
          .put("display_name", "Kindling")
          .put("language", "java")
          .put("name", "kindling");
    }
    if (!complete.has("language_info")) {
      complete.putObject("language_info").put("file_extension", ".jsh").put("name", "java");
    }
    return complete;
  }

  private ObjectNode writeCell(Cell cell) {
    ObjectNode json = Json.MAPPER.createObjectNode();
    json.put("cell_type", cell.kind().name().toLowerCase(Locale.ROOT)).put("id", cell.id());
    json.putObject("metadata");
    json.setAll(cell.extras());
    json.set("source", MultilineText.write(cell.source()));
    if (cell.kind() == Cell.Kind.CODE) {
      json.put("execution_count", cell.executionCount());
      ArrayNode outputs = json.putArray("outputs");
      for (int index = 0; index < cell.outputs().size(); index++) {
        outputs.add(writeOutput(cell, index));
      }
    }
    return json;
  }

  private JsonNode writeOutput(Cell cell, int index) {
    Output output = cell.outputs().get(index);
    Optional<JsonNode> found =
        cell.outputs() instanceof StoredOutputs stored ? stored.json(index) : Optional.empty();
    if (found.isEmpty() && !withImages && output instanceof Output.Display display) {
      return OutputJson.withoutImage(display.picture());
    }
    return found.orElseGet(() -> OutputJson.write(output, cell.executionCount()));
  }
}
