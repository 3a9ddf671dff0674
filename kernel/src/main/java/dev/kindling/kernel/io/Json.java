package dev.kindling.kernel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.kindling.profile.event.Footprint;
import dev.kindling.profile.event.Phases;
import dev.kindling.profile.event.Slot;
import dev.kindling.profile.event.Task;
import dev.kindling.profile.event.TaskMetrics;
import dev.kindling.profile.event.Volume;
import dev.kindling.profile.model.CachedBlock;
import java.util.List;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** How Kindling's records become JSON. */
public final class Json {
  /** For messages and stored pictures. */
  public static final JsonMapper MAPPER = compactMapper();

  private Json() {}

  /** Tasks come by the thousand, and as arrays they take a third of the room. */
  private static JsonMapper compactMapper() {
    JsonMapper.Builder builder =
        JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    for (Class<?> type :
        List.of(
            Task.class,
            Slot.class,
            TaskMetrics.class,
            Volume.class,
            Phases.class,
            Footprint.class,
            CachedBlock.class)) {
      builder.withConfigOverride(
          type, config -> config.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)));
    }
    return builder.build();
  }

  /**
   * A value as a file's content, with every field named, and laid out as Jupyter does it so that
   * diffs stay small.
   */
  public static byte[] pretty(Object value) {
    return indented(JsonMapper.shared().writer(), value);
  }

  /** The same with the fields in the order of their names, as Jupyter saves a notebook. */
  public static byte[] prettyAndSorted(JsonNode tree) {
    return indented(
        JsonMapper.shared().writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED), tree);
  }

  private static byte[] indented(ObjectWriter writer, Object value) {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    var indenter = new DefaultIndenter(" ", "\n");
    PrettyPrinter printer =
        new DefaultPrettyPrinter(separators)
            .withObjectIndenter(indenter)
            .withArrayIndenter(indenter);
    return (writer.with(printer).writeValueAsString(value) + "\n").getBytes(UTF_8);
  }
}
