package dev.kindling.workbench.jupyter;

import static java.util.stream.Collectors.joining;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.assist.Documentation;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.io.Json;
import dev.kindling.workbench.terminal.Entries;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Replies to the requests that only ask. */
final class Answers {
  private final KernelSession session;

  Answers(KernelSession session) {
    this.session = session;
  }

  /** The reply's content. The protocol has a kernel ignore what it does not know. */
  Optional<ObjectNode> to(Request request) {
    ObjectNode reply = Json.MAPPER.createObjectNode().put("status", "ok");
    switch (request.type()) {
      case "kernel_info_request" -> describeKernel(reply);
      case "complete_request" -> complete(request, reply);
      case "inspect_request" -> inspect(request, reply);
      case "is_complete_request" -> judgeCompleteness(request, reply);
      case "history_request" -> reply.putArray("history");
      case "comm_info_request" -> reply.putObject("comms");
      default -> {
        return Optional.empty();
      }
    }
    return Optional.of(reply);
  }

  private static void describeKernel(ObjectNode reply) {
    reply
        .put("protocol_version", Wire.PROTOCOL_VERSION)
        .put("implementation", "kindling")
        .put("implementation_version", "0.1")
        .put("banner", "Kindling: Spark's Java API, with sc and spark ready. Try %help.")
        .put("debugger", false)
        .putArray("help_links");
    reply
        .putObject("language_info")
        .put("name", "java")
        .put("version", Integer.toString(Runtime.version().feature()))
        .put("mimetype", "text/x-java")
        .put("file_extension", ".jsh")
        .put("pygments_lexer", "java")
        .put("codemirror_mode", "java");
  }

  private void complete(Request request, ObjectNode reply) {
    String code = request.code();
    Completions found = session.complete(code, request.cursor()).join();
    int start = code.codePointCount(0, found.start());
    int end = code.codePointCount(0, found.end());
    ArrayNode matches = reply.put("cursor_start", start).put("cursor_end", end).putArray("matches");
    ArrayNode types = reply.putObject("metadata").putArray("_jupyter_types_experimental");
    Set<String> listed = new HashSet<>();
    for (Completion match : found.matches()) {
      if (listed.add(match.text())) {
        matches.add(match.text());
        types
            .addObject()
            .put("start", start)
            .put("end", end)
            .put("text", match.text())
            .put("type", typeOf(match.kind()))
            .put("signature", match.detail());
      }
    }
  }

  /** The names for which front ends have icons. */
  private static String typeOf(Completion.Kind kind) {
    return switch (kind) {
      case METHOD -> "function";
      case FIELD -> "property";
      case VARIABLE -> "instance";
      case TYPE -> "class";
      case PACKAGE -> "module";
      case KEYWORD -> "keyword";
      case OTHER -> "text";
    };
  }

  private void inspect(Request request, ObjectNode reply) {
    List<Documentation> found = session.document(request.code(), request.cursor()).join();
    reply.put("found", !found.isEmpty()).putObject("metadata");
    ObjectNode data = reply.putObject("data");
    if (!found.isEmpty()) {
      data.put(
          "text/plain",
          found.stream()
              .map(entry -> (entry.signature() + "\n" + entry.text().indent(2)).strip())
              .collect(joining("\n\n")));
    }
  }

  private void judgeCompleteness(Request request, ObjectNode reply) {
    if (Entries.isWhole(request.code(), session)) {
      reply.put("status", "complete");
    } else {
      reply.put("status", "incomplete").put("indent", "  ");
    }
  }
}
