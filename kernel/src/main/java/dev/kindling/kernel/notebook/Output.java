package dev.kindling.kernel.notebook;

import dev.kindling.kernel.assist.Fix;
import dev.kindling.profile.event.CallSite;
import dev.kindling.visualizers.picture.Picture;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One thing shown under a cell. */
public sealed interface Output {
  /** Text that the cell printed. */
  record Printed(boolean toStandardError, String text) implements Output {}

  /** The value of the cell's last expression. */
  record Result(String text, @Nullable RecordLinks links) implements Output {
    /** A value with no records to follow. */
    public Result(String text) {
      this(text, null);
    }
  }

  /**
   * The records in the text of a list, which can be followed. This is not stored.
   *
   * @param id what to name when one is clicked, as long as the kernel that made the list lives
   * @param lengths how many chars each takes
   */
  record RecordLinks(String id, List<Integer> lengths) {}

  /**
   * A picture.
   *
   * @param sliderId what to name when its slider moves or a record is clicked, as long as the
   *     kernel that drew it lives
   */
  record Display(Picture picture, @Nullable String sliderId) implements Output {}

  /**
   * Why the cell did not finish.
   *
   * @param report the whole explanation, line by line, starting with the name and the message
   * @param marks the places to point at in editors; they are not stored
   */
  record Failure(String name, String message, List<String> report, List<Mark> marks)
      implements Output {
    /** A failure that has no place in the code. */
    public static Failure of(String name, String message) {
      return new Failure(name, message, (name + ": " + message).lines().toList(), List.of());
    }

    /** This failure with each of its texts changed. */
    public Failure withText(UnaryOperator<String> change) {
      return new Failure(
          name,
          change.apply(message),
          report.stream().map(change).toList(),
          marks.stream()
              .map(
                  mark ->
                      new Mark(
                          mark.site(),
                          mark.column(),
                          mark.length(),
                          change.apply(mark.message()),
                          mark.fixes()))
              .toList());
    }
  }

  /**
   * A place in a cell where something went wrong.
   *
   * @param column counted from 0, in chars
   * @param length in chars; at least 1, though the line may end sooner
   * @param fixes alternative repairs of the cell's text as it ran
   */
  record Mark(CallSite site, int column, int length, String message, List<Fix> fixes) {
    /** A mistake with no mechanical repair. */
    public Mark(CallSite site, int column, int length, String message) {
      this(site, column, length, message, List.of());
    }

    /** This mark with repairs. */
    public Mark withFixes(List<Fix> repairs) {
      return new Mark(site, column, length, message, repairs);
    }
  }

  /** An output of another tool, or of a newer Kindling. It is saved exactly as it was read. */
  record Foreign(JsonNode json) implements Output {
    /** Its plain-text form, which may be empty. */
    public String text() {
      return MultilineText.read(json.path("data").path("text/plain"));
    }

    /** Its Markdown form, which may be empty. */
    public String markdown() {
      return MultilineText.read(json.path("data").path("text/markdown"));
    }

    /** Its PNG form, if it has one. */
    public Optional<byte[]> png() {
      String encoded = MultilineText.read(json.path("data").path("image/png"));
      try {
        return Optional.of(Base64.getMimeDecoder().decode(encoded)).filter(png -> png.length > 0);
      } catch (IllegalArgumentException notBase64) {
        return Optional.empty();
      }
    }
  }
}
