package dev.kindling.workbench.export;

import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.MultilineText;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.visualizers.Drawings;
import dev.kindling.visualizers.facts.FindingText;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TablePicture;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.workbench.export.Edition.Tone;
import dev.kindling.workbench.markdown.ImageSources;
import dev.kindling.workbench.markdown.ImageSources.ImageData;
import dev.kindling.workbench.output.TerminalText;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Chooses the form in which a cell and each of its outputs go into an edition. */
final class CellExport {
  private static final double PICTURE_WIDTH = 920;

  /** Characters that no document can hold. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cntrl}\\p{Cs}&&[^\\n\\t]]");

  private final Cell cell;
  private final Edition edition;
  private final SafeMarkdown markdown;

  CellExport(Cell cell, Path notebookFolder, Edition edition) {
    this.cell = cell;
    this.edition = edition;
    markdown = new SafeMarkdown(new ImageSources(notebookFolder, cell), edition::addressOf);
  }

  void add() {
    if (!cell.source().isBlank()) {
      switch (cell.kind()) {
        case MARKDOWN -> edition.prose(markdown.parse(cell.source()));
        case CODE -> edition.code(printable(cell.source()), cell.executionCount());
        case RAW -> addText(cell.source(), Tone.PLAIN);
      }
    }
    cell.outputs().forEach(this::addOutput);
  }

  private void addOutput(Output output) {
    switch (output) {
      case Output.Printed printed ->
          addText(printed.text(), printed.toStandardError() ? Tone.WARNING : Tone.PLAIN);
      case Output.Result result -> addText(result.text(), Tone.PLAIN);
      case Output.Failure failure -> addText(reportOf(failure), Tone.FAILURE);
      case Output.Display display -> addUnlessDamaged(display.picture());
      case Output.Foreign foreign -> addForeign(foreign);
    }
  }

  private static String reportOf(Output.Failure failure) {
    return failure.report().isEmpty()
        ? failure.name() + ": " + failure.message()
        : String.join("\n", failure.report());
  }

  /** A file can hold a picture whose parts do not fit together. */
  private void addUnlessDamaged(Picture picture) {
    try {
      addPicture(picture);
    } catch (RuntimeException e) {
      addText("This picture could not be drawn: " + e, Tone.WARNING);
    }
  }

  private void addPicture(Picture picture) {
    if (picture instanceof TablePicture table) {
      edition.table(table);
      return;
    }
    edition.drawing(Drawings.of(picture, Theme.LIGHT, PICTURE_WIDTH), headlineOf(picture.text()));
    if (picture instanceof JobsPicture jobs) {
      jobs.findings()
          .forEach(found -> addText(String.join("\n", FindingText.inFull(found)), Tone.WARNING));
    }
  }

  /** Takes the richest form that needs no script. */
  private void addForeign(Output.Foreign foreign) {
    JsonNode bundle = foreign.json().path("data");
    Optional<ImageData> image = ImageSources.inBundle(bundle);
    String prose = foreign.markdown();
    if (image.isPresent()) {
      edition.image(image.get(), headlineOf(foreign.text()));
    } else if (!prose.isBlank()) {
      edition.prose(markdown.parse(prose));
    } else {
      ForeignHtml.cleaned(MultilineText.read(bundle.path("text/html")))
          .ifPresentOrElse(edition::html, () -> addText(foreign.text(), Tone.PLAIN));
    }
  }

  private void addText(String text, Tone tone) {
    if (!text.isBlank()) {
      edition.text(printable(text), tone);
    }
  }

  private static String headlineOf(String text) {
    return printable(text.lines().findFirst().orElse("A picture"));
  }

  private static String printable(String text) {
    return UNPRINTABLE.matcher(TerminalText.plain(text)).replaceAll("").stripTrailing();
  }
}
