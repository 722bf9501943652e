package org.perceptronstudio.data.internal.columns;

import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.internal.cells.Dates;

/**
 * The contents of a column.
 *
 * @param values indexes into the words; or numbers or dates, among which a word is a NaN that
 *     carries its index
 * @param spellings how the numbers and dates that are not plain were first written, for use as
 *     labels
 * @param problem why the column cannot be used as its type, or ""
 */
public record ColumnData(
    String name,
    ColumnType type,
    Doubles values,
    List<String> words,
    Map<Double, String> spellings,
    String problem,
    Locations locations) {
  private static final long NAN_BITS = Double.doubleToRawLongBits(Double.NaN);

  static double wordCell(int index) {
    return Double.longBitsToDouble(NAN_BITS | (index + 1));
  }

  /** The index that a cell carries, or -1. */
  static int wordIndex(double cell) {
    return Double.isNaN(cell) ? (int) Double.doubleToRawLongBits(cell) - 1 : -1;
  }

  public boolean holdsLabels() {
    return type == ColumnType.CATEGORICAL || type == ColumnType.TEXT;
  }

  /** The cell as a label, stray words included; "" if it is empty. */
  public String spelling(int row) {
    double cell = values.get(row);
    if (Double.isNaN(cell)) {
      return wordIndex(cell) < 0 ? "" : words.get(wordIndex(cell));
    }
    if (holdsLabels()) {
      return words.get((int) cell);
    }
    return spellings.getOrDefault(
        cell, type == ColumnType.DATE ? Dates.text(cell) : Labels.of(cell));
  }

  ColumnData withLabels(ColumnType newType, Doubles indexes, List<String> labels) {
    return new ColumnData(name, newType, indexes, labels, Map.of(), "", locations);
  }
}
