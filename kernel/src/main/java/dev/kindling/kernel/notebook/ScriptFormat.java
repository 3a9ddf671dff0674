package dev.kindling.kernel.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.setup.EngineChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JShell script cut into cells at {@code // %%} lines. A marker may carry a title, and {@code
 * [markdown]} or {@code [raw]} for a cell whose text is kept in comments. It holds no outputs.
 */
final class ScriptFormat implements NotebookFormat {
  private static final Pattern MARKER = Pattern.compile("// ?%%(.*)");
  private static final String ENGINE_PREFIX = "// kindling engine: ";
  private static final Pattern KIND_TAG =
      Pattern.compile("\\[(markdown|md|raw)]", Pattern.CASE_INSENSITIVE);
  private static final Pattern COMMENT_START = Pattern.compile("^// ?");
  private static final Pattern BLANK_EDGES = Pattern.compile("\\A\\s*\\n|(?<!\\s)\\s++\\z");

  /** Text that would read as a marker is stored with one more backslash before its {@code %%}. */
  private static final Pattern MARKER_LOOKALIKE = Pattern.compile("^(// ?)(\\\\*%%)");

  private static final Pattern ESCAPED_MARKER = Pattern.compile("^(// ?)\\\\(\\\\*%%)");

  @Override
  public Notebook read(Path file) throws IOException, NotebookException {
    String script = Files.readString(file).replaceFirst("\\A\uFEFF", "");
    List<String> lines = script.lines().toList();
    if (!script.startsWith(ENGINE_PREFIX)) {
      return Notebook.of(cellsOf(lines));
    }
    try {
      EngineChoice engine = EngineChoice.parse(lines.getFirst().substring(ENGINE_PREFIX.length()));
      return Notebook.of(cellsOf(lines.subList(1, lines.size()))).withEngine(engine);
    } catch (IllegalArgumentException e) {
      throw new NotebookException("on line 1, " + e.getMessage());
    }
  }

  private static List<Cell> cellsOf(List<String> lines) {
    List<Cell> cells = new ArrayList<>();
    String heading = null;
    List<String> body = new ArrayList<>();
    for (String line : lines) {
      Matcher marker = MARKER.matcher(line);
      if (marker.matches()) {
        addCell(cells, heading, body);
        heading = marker.group(1);
        body.clear();
      } else {
        body.add(ESCAPED_MARKER.matcher(line).replaceFirst("$1$2"));
      }
    }
    addCell(cells, heading, body);
    return cells;
  }

  private static void addCell(List<Cell> cells, @Nullable String heading, List<String> body) {
    if (heading == null && body.stream().allMatch(String::isBlank)) {
      return;
    }
    Matcher tag = KIND_TAG.matcher(requireNonNullElse(heading, ""));
    Cell.Kind kind = Cell.Kind.CODE;
    if (tag.find()) {
      kind = tag.group(1).equalsIgnoreCase("raw") ? Cell.Kind.RAW : Cell.Kind.MARKDOWN;
    }
    Stream<String> lines =
        kind == Cell.Kind.CODE
            ? body.stream()
            : body.stream().map(line -> COMMENT_START.matcher(line).replaceFirst(""));
    Cell cell =
        Cell.of(kind, BLANK_EDGES.matcher(lines.collect(Collectors.joining("\n"))).replaceAll(""));
    String title = tag.replaceFirst("").strip();
    if (!title.isEmpty()) {
      cell.extras().putObject("metadata").put("title", title);
    }
    cells.add(cell);
  }

  @Override
  public byte[] write(Notebook notebook) {
    String engine = notebook.engine().spark() ? ENGINE_PREFIX + notebook.engine() + "\n" : "";
    return notebook.cells().stream()
        .map(ScriptFormat::text)
        .collect(Collectors.joining("\n", engine, ""))
        .getBytes(UTF_8);
  }

  private static String text(Cell cell) {
    var marker = new StringJoiner(" ", "", "\n").add("// %%");
    cell.title().lines().forEach(marker::add);
    Stream<String> lines = cell.source().lines();
    if (cell.kind() != Cell.Kind.CODE) {
      marker.add("[" + cell.kind().name().toLowerCase(Locale.ROOT) + "]");
      lines = lines.map(line -> line.isEmpty() ? "//" : "// " + line);
    }
    return marker
        + lines
            .map(line -> MARKER_LOOKALIKE.matcher(line).replaceFirst("$1\\\\$2") + "\n")
            .collect(Collectors.joining());
  }
}
