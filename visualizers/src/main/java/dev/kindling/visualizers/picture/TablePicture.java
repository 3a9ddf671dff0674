package dev.kindling.visualizers.picture;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.kindling.profile.text.Formats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a DataFrame's rows.
 *
 * @param moreColumns how many columns there are beyond {@link #MAX_COLUMNS}
 * @param rows each value as {@code show} writes it, or null
 * @param hasMore whether another page follows
 */
@JsonTypeName("table")
public record TablePicture(
    List<TableColumn> columns,
    int moreColumns,
    List<List<@Nullable String>> rows,
    TablePage page,
    boolean hasMore)
    implements Picture {
  public static final int MAX_COLUMNS = 200;

  /** A value's text is cut to this many characters. */
  public static final int MAX_VALUE_LENGTH = 1_000;

  /** Which rows these are: "Rows 21–40 · more follow". */
  public String headline() {
    String columnsLeft =
        moreColumns == 0 ? "" : " · " + Formats.count(moreColumns, "more column") + " not shown";
    if (page.number() == 0 && !hasMore) {
      return Formats.count(rows.size(), "row") + columnsLeft;
    }
    String last = Formats.number((long) page.offset() + rows.size());
    return "Rows "
        + Formats.number(page.offset() + 1L)
        + "–"
        + last
        + (hasMore ? " · more follow" : " of " + last)
        + columnsLeft;
  }

  /** Whether it holds every row and column of its result, with no value cut. */
  @JsonIgnore
  public boolean isWhole() {
    boolean cut =
        rows.stream()
            .flatMap(List::stream)
            .anyMatch(value -> value != null && value.length() >= MAX_VALUE_LENGTH);
    return page.number() == 0 && !hasMore && moreColumns == 0 && !cut;
  }

  /** As {@code show} prints it. */
  @Override
  public String text() {
    return TableText.grid(this);
  }

  /** The header and the rows, for a spreadsheet. */
  public String tabSeparated() {
    return Spreadsheet.TAB_SEPARATED.textOf(this);
  }
}
