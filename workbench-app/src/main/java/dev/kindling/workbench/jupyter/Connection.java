package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The file in which Jupyter tells a kernel where to listen, and how to sign. */
final class Connection {
  private static final String SCHEME = "hmac-sha256";

  private final JsonNode json;

  private Connection(JsonNode json) {
    this.json = json;
  }

  static Connection read(Path file) throws IOException {
    Connection connection;
    try {
      connection = new Connection(Json.MAPPER.readTree(Files.readAllBytes(file)));
    } catch (JacksonException e) {
      throw new IOException("it is not valid JSON", e);
    }
    if (connection.key().isEmpty()) {
      throw new IOException("it has no key, so anyone could run code in the kernel");
    }
    connection.require("transport", "tcp");
    connection.require("signature_scheme", SCHEME);
    return connection;
  }

  String key() {
    return json.path("key").stringValue("");
  }

  /** Where a channel listens: "shell", "control", "stdin", "iopub" or "hb". */
  String addressOf(String channel) throws IOException {
    int port = json.path(channel + "_port").asInt(0);
    if (port <= 0) {
      throw new IOException("it has no " + channel + "_port");
    }
    return "tcp://" + json.path("ip").stringValue("127.0.0.1") + ":" + port;
  }

  private void require(String field, String supported) throws IOException {
    String given = json.path(field).stringValue(supported);
    if (!given.equals(supported)) {
      throw new IOException("its " + field + " is " + given + ", and must be " + supported);
    }
  }
}
