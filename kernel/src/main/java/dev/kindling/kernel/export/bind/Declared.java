package dev.kindling.kernel.export.bind;

/** What a cell has declared. Two declarations are never equal, whatever their text. */
public sealed interface Declared permits CellVariable, Definition {
  /** Its name in the notebook. */
  String name();
}
