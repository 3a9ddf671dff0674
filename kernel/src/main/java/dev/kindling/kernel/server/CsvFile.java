package dev.kindling.kernel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.FileProblems;
import dev.kindling.visualizers.picture.Spreadsheet;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes all of a DataFrame's rows and columns into one file for a spreadsheet. */
final class CsvFile {
  private final FrameRows rows;
  private long written;

  private CsvFile(FrameRows rows) {
    this.rows = rows;
  }

  /** Replaces the file only once every row is written, and tells how many they are. */
  static long write(FrameRows rows, Path file) {
    var csv = new CsvFile(rows);
    try {
      AtomicFile.write(file, csv::writeTo);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot save " + file + ": " + FileProblems.explain(e) + ".", e);
    }
    return csv.written;
  }

  private void writeTo(OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    text.write(Spreadsheet.CSV.header(rows.columns()));
    try {
      rows.frame().forEachRow(rows.order(), row -> writeRow(row, text));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    text.flush();
  }

  private void writeRow(List<@Nullable String> row, Writer text) {
    try {
      text.write(Spreadsheet.CSV.line(rows.columns(), row));
      written++;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
