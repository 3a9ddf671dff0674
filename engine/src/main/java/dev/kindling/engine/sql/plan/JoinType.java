package dev.kindling.engine.sql.plan;

/** Which rows a join gives. */
public enum JoinType {
  INNER("Inner"),
  CROSS("Cross"),
  LEFT("LeftOuter"),
  RIGHT("RightOuter"),
  FULL("FullOuter"),
  SEMI("LeftSemi"),
  ANTI("LeftAnti"),
  /** As LEFT, but a second match fails with SCALAR_SUBQUERY_TOO_MANY_ROWS. */
  SINGLE("LeftSingle"),
  /** Each left row, and a column that says whether it has a match. */
  EXISTENCE("ExistenceJoin");

  private final String label;

  JoinType(String label) {
    this.label = label;
  }

  public boolean isInner() {
    return this == INNER || this == CROSS;
  }

  public boolean hasRightColumns() {
    return this != SEMI && this != ANTI && this != EXISTENCE;
  }

  /** Whether it gives left rows that have no match. */
  public boolean keepsUnmatchedLeft() {
    return !isInner() && this != RIGHT && this != SEMI;
  }

  public boolean keepsUnmatchedRight() {
    return this == RIGHT || this == FULL;
  }

  @Override
  public String toString() {
    return label;
  }
}
