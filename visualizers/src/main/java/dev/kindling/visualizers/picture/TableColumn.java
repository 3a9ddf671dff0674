package dev.kindling.visualizers.picture;

import java.util.regex.Pattern;

/** A column of a DataFrame, with its type as SQL names it. */
public record TableColumn(String name, String type, boolean nullable) {
  private static final Pattern NUMERIC =
      Pattern.compile("(?:tiny|small|big)?int|float|double|decimal.*");
  private static final Pattern WITHOUT_ORDER =
      Pattern.compile("(?:^|[<:,])(?:map<|(?:variant|interval)(?:$|[>,]))");

  /** Such as "id: bigint not null". */
  public String describe() {
    return name + ": " + type + (nullable ? "" : " not null");
  }

  public boolean holdsNumbers() {
    return NUMERIC.matcher(type).matches();
  }

  public boolean holdsWholeNumbers() {
    return holdsNumbers() && type.endsWith("int");
  }

  /** Whether it holds dates or timestamps. */
  public boolean holdsTimes() {
    return type.equals("date") || type.startsWith("timestamp");
  }

  /** Whether SQL can sort by it. */
  public boolean hasOrder() {
    return !WITHOUT_ORDER.matcher(type).find();
  }
}
