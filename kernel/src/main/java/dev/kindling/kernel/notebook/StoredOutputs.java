package dev.kindling.kernel.notebook;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * A cell's outputs as they were read. Until the cell gets others they are saved as they were found,
 * with all that Kindling does not know in them.
 */
final class StoredOutputs extends AbstractList<Output> {
  private final List<JsonNode> stored;
  private final List<Output> outputs;

  StoredOutputs(JsonNode list) {
    stored = list.valueStream().toList();
    outputs = stored.stream().map(OutputJson::read).toList();
  }

  @Override
  public Output get(int index) {
    return outputs.get(index);
  }

  @Override
  public int size() {
    return outputs.size();
  }

  /** An output as it was found, unless it is a picture that still lacks its image. */
  Optional<JsonNode> json(int index) {
    return Optional.of(stored.get(index))
        .filter(
            json -> !(get(index) instanceof Output.Display) || json.path("data").has("image/png"));
  }
}
