package dev.kindling.kernel.notebook;

import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.io.PictureBundle;
import dev.kindling.visualizers.picture.Picture;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A cell's outputs as nbformat stores them. */
final class OutputJson {

  private OutputJson() {}

  static Output read(JsonNode json) {
    return switch (MultilineText.read(json.path("output_type"))) {
      case "stream" ->
          new Output.Printed(
              MultilineText.read(json.path("name")).equals("stderr"),
              MultilineText.read(json.path("text")));
      case "error" -> readFailure(json);
      case "execute_result" ->
          isOnlyText(json)
              ? new Output.Result(new Output.Foreign(json).text())
              : new Output.Foreign(json);
      case "display_data" ->
          PictureBundle.read(json.path("data"))
              .<Output>map(picture -> new Output.Display(picture, null))
              .orElse(new Output.Foreign(json));
      default -> new Output.Foreign(json);
    };
  }

  private static boolean isOnlyText(JsonNode json) {
    return json.path("data").size() == 1
        && json.path("data").has("text/plain")
        && json.path("metadata").isEmpty();
  }

  private static Output readFailure(JsonNode json) {
    List<String> report = json.path("traceback").valueStream().map(MultilineText::read).toList();
    return new Output.Failure(
        MultilineText.read(json.path("ename")),
        MultilineText.read(json.path("evalue")),
        report,
        List.of());
  }

  static JsonNode write(Output output, @Nullable Integer executionCount) {
    return switch (output) {
      case Output.Printed printed ->
          typed("stream")
              .put("name", printed.toStandardError() ? "stderr" : "stdout")
              .set("text", MultilineText.write(printed.text()));
      case Output.Result result -> writeResult(result, executionCount);
      case Output.Display display -> writePicture(display.picture());
      case Output.Failure failure -> writeFailure(failure);
      case Output.Foreign foreign -> foreign.json();
    };
  }

  private static ObjectNode writeResult(Output.Result result, @Nullable Integer executionCount) {
    ObjectNode json = typed("execute_result").put("execution_count", executionCount);
    json.putObject("data").set("text/plain", MultilineText.write(result.text()));
    json.putObject("metadata");
    return json;
  }

  static ObjectNode withoutImage(Picture picture) {
    ObjectNode json = typed("display_data").set("data", PictureBundle.write(picture));
    json.putObject("metadata");
    return json;
  }

  private static ObjectNode writePicture(Picture picture) {
    ObjectNode json = withoutImage(picture);
    PictureBundle.addImage(picture, json);
    return json;
  }

  private static ObjectNode writeFailure(Output.Failure failure) {
    ObjectNode json = typed("error").put("ename", failure.name()).put("evalue", failure.message());
    failure.report().forEach(json.putArray("traceback")::add);
    return json;
  }

  private static ObjectNode typed(String outputType) {
    return Json.MAPPER.createObjectNode().put("output_type", outputType);
  }
}
