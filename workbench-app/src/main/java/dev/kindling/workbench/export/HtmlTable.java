package dev.kindling.workbench.export;

import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.picture.TableColumn;
import dev.kindling.visualizers.picture.TablePicture;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A DataFrame's rows as an HTML table, in which every value is text. */
public final class HtmlTable {
  private HtmlTable() {}

  /** The table, which needs no style sheet. */
  public static Element of(TablePicture picture) {
    // Without these classes, Jupyter would typeset what lies between two dollar signs.
    Element table = new Element("table").addClass("tex2jax_ignore").addClass("mathjax_ignore");
    table.appendElement("caption").attr("style", "caption-side: bottom").text(picture.headline());
    List<TableColumn> columns = picture.columns();
    Element heads = table.appendElement("thead").appendElement("tr");
    for (TableColumn column : columns) {
      Element head = cell(heads, "th", column).text(Formats.printable(column.name()));
      head.appendElement("br").after(new Element("small").text(Formats.printable(column.type())));
    }
    Element body = table.appendElement("tbody");
    for (List<@Nullable String> values : picture.rows()) {
      Element row = body.appendElement("tr");
      for (int column = 0; column < columns.size(); column++) {
        fill(cell(row, "td", columns.get(column)), values.get(column));
      }
    }
    return table;
  }

  private static Element cell(Element row, String tag, TableColumn column) {
    String side = column.holdsNumbers() ? "right" : "left";
    return row.appendElement(tag).attr("style", "text-align: " + side);
  }

  private static void fill(Element cell, @Nullable String value) {
    if (value == null) {
      cell.appendElement("i").text("NULL");
    } else {
      cell.text(Formats.printable(value));
    }
  }
}
