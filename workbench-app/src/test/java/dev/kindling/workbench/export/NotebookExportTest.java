package dev.kindling.workbench.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.picture.TablePage;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.workbench.markdown.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotebookExportTest {
  private static final String MARKUP = "</pre><script>alert(1)</script>";

  @TempDir Path folder;

  private static Cell prose(String markdown) {
    return Cell.of(Cell.Kind.MARKDOWN, markdown);
  }

  private static Cell code(String source, Output... outputs) {
    return Cell.of(Cell.Kind.CODE, source).withRun(1, List.of(outputs));
  }

  private static Output foreign(Map<String, String> bundle) {
    return new Output.Foreign(Json.MAPPER.valueToTree(Map.of("data", bundle)));
  }

  private static Output table(String name, String value) {
    var columns = List.of(new TableColumn(name, "string", true), new TableColumn("n", "int", true));
    return new Output.Display(
        new TablePicture(columns, 0, List.of(Arrays.asList(value, null)), TablePage.FIRST, false),
        null);
  }

  private static Output partitions(String record) {
    return new Output.Display(new PartitionsPicture(List.of(1L), List.of(List.of(record))), null);
  }

  /** The document as a browser gets it, Markdown by way of a renderer that lets HTML through. */
  private Document export(String name, Cell... cells) throws IOException {
    Path target = folder.resolve(name);
    NotebookExport.write(Notebook.of(List.of(cells)), folder, MARKUP, target);
    String text = Files.readString(target);
    if (name.endsWith(".md")) {
      var parser = Parser.builder().extensions(Markdown.EXTENSIONS).build();
      var renderer = HtmlRenderer.builder().extensions(Markdown.EXTENSIONS).build();
      text = renderer.render(parser.parse(text));
    }
    return Jsoup.parse(text);
  }

  @Test
  void pageHoldsEverything() throws IOException {
    Files.writeString(folder.resolve("logo.png"), "abc");
    Document page =
        export(
            "all.html",
            prose("# Title\n\n| a |\n|---|\n| ~~b~~ |\n\n![logo](logo.png) ![](gone.png)"),
            code(
                "var s = \"x\"; //why",
                partitions("apple"),
                table("word", "pear"),
                new Output.Failure("E", "m", List.of("\033[31mE\033[0m: m"), List.of()),
                foreign(Map.of("text/markdown", "**help**", "text/plain", "help")),
                foreign(Map.of("text/html", "<script>draw()</script>", "text/plain", "a chart"))));

    assertThat(page.select("h1, td del, strong").eachText()).containsExactly("Title", "b", "help");
    assertThat(page.select("img").eachAttr("src")).containsExactly("data:image/png;base64,YWJj");
    assertThat(page.text()).contains("Cannot show gone.png: there is no such file");
    assertThat(page.select(".keyword, .string, .comment").eachText())
        .containsExactly("var", "\"x\"", "//why");
    assertThat(page.select("svg").text()).contains("apple");
    assertThat(page.select("figure td").eachText()).containsExactly("pear", "NULL");
    assertThat(page.select(".output").eachText()).containsExactly("E: m", "a chart");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.html", "out.md"})
  void nothingRunsOrIsFetched(String name) throws IOException {
    String html =
        "<p onclick='x()' style='background:url(//example.invalid)'>kept\n\n![](//example.invalid)"
            + "<img src='https://example.invalid/a.png'><iframe src='a'></iframe>"
            + "<a href='javascript:x()'>link</a>";
    Document page =
        export(
            name,
            prose(MARKUP + "\n\nA " + MARKUP + " [b](JavaScript:x()) ![](https://example.invalid)"),
            prose("```\nleft open"),
            Cell.of(Cell.Kind.RAW, MARKUP),
            code(MARKUP, partitions(MARKUP), foreign(Map.of("text/html", html + MARKUP))));

    assertThat(page.select("script, iframe, link, [onclick], [href^=javascript], p[style]"))
        .isEmpty();
    assertThat(page.select("[src]").eachAttr("src")).noneMatch(src -> src.contains("example"));
    assertThat(page.select("p").text()).contains("A " + MARKUP, "kept");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.html", "out.md"})
  void anyTextComesBackAsItWas(String name) throws IOException {
    List<String> pieces =
        List.of(
            "`", "```", "~~", "|", "\\", "*", "_", "<b>", "&amp;", "[a](b)", "\"", "#", "/*", "é",
            "😀", "</td>", "a b");
    var random = new Random(8);
    for (int round = 0; round < 40; round++) {
      String text =
          random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      String lines = text + "\n```\n" + text;
      Document page = export(name, code(lines, new Output.Result(lines), table(text, text)));

      assertThat(page.select("pre"))
          .extracting(pre -> pre.wholeText().stripTrailing())
          .containsExactly(lines, lines);
      assertThat(page.select("td").eachText()).containsExactly(text, "NULL");
      assertThat(page.expectFirst("th").ownText()).isEqualTo(text);
    }
  }

  @Test
  void deepNestingIsReadAsText() throws IOException {
    Cell deep =
        prose(">".repeat(20_000) + "\n\n" + "*a ".repeat(9_000) + "b" + " c*".repeat(9_000));
    assertThat(export("deep.html", deep).text()).contains("a b c");
  }

  @Test
  void damagedPictureCostsOnlyItself() throws IOException {
    var columns = List.of(new TableColumn("n", "int", true));
    var rowTooShort = new TablePicture(columns, 0, List.of(List.of()), TablePage.FIRST, false);
    Cell cell = code("a", new Output.Display(rowTooShort, null), new Output.Result("after"));

    assertThat(export("out.html", cell).text()).contains("could not be drawn", "after");
  }

  @Test
  void markdownKeepsOnlyItsPresentPicturesBesideIt() throws IOException {
    export("my notes.md", code("a", partitions("old")));
    Path own = Files.writeString(folder.resolve("my notes_files/own.png"), "");
    String address = export("my notes.md", code("a", partitions("new"))).select("img").attr("src");

    try (var files = Files.list(own.getParent())) {
      assertThat(files).containsExactlyInAnyOrder(own, folder.resolve(address.replace("%20", " ")));
    }
  }

  @Test
  void failureLeavesTheOldFileWhole() throws IOException {
    Path old = Files.writeString(folder.resolve("out.md"), "old");
    Files.writeString(folder.resolve("out_files"), "in the way");

    assertThatIOException()
        .isThrownBy(() -> export("out.md", code("a", partitions("b"))))
        .withMessageContaining("out_files is a file");
    assertThatIOException().isThrownBy(() -> export("out.pdf")).withMessageContaining(".html or");
    assertThat(old).hasContent("old");
  }
}
