package dev.kindling.kernel.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.Json;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Messages as a JSON text sequence (RFC 7464): each is one line that starts with a record
 * separator. That tells it from whatever else reaches the kernel's standard output, such as the
 * output of a process that a cell started.
 */
public final class MessageCodec {
  private static final char SEPARATOR = '\u001e';
  private static final Map<Class<?>, String> TYPE_NAMES = new HashMap<>();
  private static final Map<String, Class<? extends Content>> TYPES = new HashMap<>();

  static {
    Pattern wordStart = Pattern.compile("(?<=.)(?=[A-Z])");
    for (Class<?> type : Content.class.getPermittedSubclasses()) {
      String name =
          wordStart.matcher(type.getSimpleName()).replaceAll("_").toLowerCase(Locale.ROOT);
      TYPE_NAMES.put(type, name);
      TYPES.put(name, type.asSubclass(Content.class));
    }
  }

  private MessageCodec() {}

  /** The bytes to send. They are written at once, so that no other output can come between. */
  public static byte[] encode(Message message) {
    var bytes = new ByteArrayOutputStream();
    bytes.write(SEPARATOR);
    ObjectNode json = Json.MAPPER.createObjectNode();
    json.putObject("header")
        .put("msg_id", message.id())
        .put("msg_type", TYPE_NAMES.get(message.content().getClass()));
    json.putObject("parent_header").put("msg_id", message.parentId());
    json.putPOJO("content", message.content());
    Json.MAPPER.writeValue(bytes, json);
    bytes.write('\n');
    return bytes.toByteArray();
  }

  /** Reads a stream to its end, handing over each message and any text between messages. */
  public static void decode(InputStream in, Consumer<Message> messages, Consumer<String> strayText)
      throws IOException {
    var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      int start = line.lastIndexOf(SEPARATOR);
      Optional<Message> message = start < 0 ? Optional.empty() : parse(line.substring(start + 1));
      String stray = message.isPresent() ? line.substring(0, start) : line + "\n";
      if (!stray.isEmpty()) {
        strayText.accept(stray);
      }
      message.ifPresent(messages);
    }
  }

  /** Binds the content straight from the text, which works because the headers come first. */
  private static Optional<Message> parse(String json) {
    try (JsonParser parser = Json.MAPPER.createParser(json)) {
      parser.nextToken();
      JsonNode header = nextField(parser, JsonNode.class);
      JsonNode parent = nextField(parser, JsonNode.class);
      return Optional.ofNullable(TYPES.get(header.path("msg_type").asString()))
          .map(
              type ->
                  new Message(
                      header.path("msg_id").asString(),
                      parent.path("msg_id").asString(),
                      nextField(parser, type)));
    } catch (JacksonException notAMessage) {
      return Optional.empty();
    }
  }

  private static <T> T nextField(JsonParser parser, Class<T> type) {
    parser.nextName();
    parser.nextToken();
    return parser.readValueAs(type);
  }
}
