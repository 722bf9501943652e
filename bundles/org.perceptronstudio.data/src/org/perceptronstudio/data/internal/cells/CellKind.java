package org.perceptronstudio.data.internal.cells;

import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.RawRow;

/** What one cell holds. */
public enum CellKind {
  MISSING,
  NUMBER,
  DATE,
  WORD;

  /** The kind of a cell under any decimal mark and date order, for working out a table's shape. */
  public static CellKind guess(RawRow row, int cell, MissingValues missing) {
    if (row.isEmpty(cell)) {
      return MISSING;
    }
    if (!Double.isNaN(Numbers.plain(row.chars(), row.start(cell), row.end(cell), '.'))) {
      return NUMBER;
    }
    String text = row.text(cell);
    if (missing.contains(text) || MissingValues.amongNumbers(text)) {
      return MISSING;
    }
    if (Amount.of(text).isPresent()) {
      return NUMBER;
    }
    return Dates.parse(text).isPresent() ? DATE : WORD;
  }

  public boolean isValue() {
    return this == NUMBER || this == DATE;
  }

  /** Says that a cell is not of this kind. */
  public String complaint(String text) {
    return Messages.quote(text) + (this == DATE ? " is not a date." : " is not a number.");
  }
}
