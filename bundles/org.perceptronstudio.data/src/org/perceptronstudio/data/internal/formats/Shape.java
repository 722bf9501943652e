package org.perceptronstudio.data.internal.formats;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.cells.CellKind;
import org.perceptronstudio.data.internal.cells.MissingValues;

/** What the lower rows of a sample show about a table, against which its top rows are judged. */
final class Shape {
  /** Titles and headers are looked for in this many rows. */
  static final int TOP = 200;

  private static final int BODY_ROWS = 50;

  private final MissingValues missing;
  private final List<RawRow> body;
  private final int width;
  private final int extent;
  private final BitSet valueColumns = new BitSet();

  Shape(List<RawRow> rows, MissingValues missing) {
    this.missing = missing;
    int from = Math.min(rows.size() / 2, TOP);
    body = rows.subList(from, Math.min(rows.size(), from + BODY_ROWS));
    width = usualWidth(rows);
    int longest = 0;
    for (RawRow row : body) {
      longest = Math.max(longest, Math.min(row.extent(), width));
    }
    extent = longest;
    for (int column = 0; column < extent; column++) {
      int values = 0;
      int words = 0;
      for (RawRow row : body) {
        CellKind kind = kind(row, column);
        values += kind.isValue() ? 1 : 0;
        words += kind == CellKind.WORD ? 1 : 0;
      }
      valueColumns.set(column, values > 0 && values >= words);
    }
  }

  /** The most common number of cells; in a tie, the larger. */
  static int usualWidth(List<RawRow> rows) {
    Map<Integer, Integer> counts = new HashMap<>();
    int usual = 0;
    int most = 0;
    for (RawRow row : rows) {
      int count = counts.getOrDefault(row.size(), 0) + 1;
      counts.put(row.size(), count);
      if (count > most || count == most && row.size() > usual) {
        usual = row.size();
        most = count;
      }
    }
    return usual;
  }

  int width() {
    return width;
  }

  List<RawRow> body() {
    return body;
  }

  CellKind kind(RawRow row, int cell) {
    return CellKind.guess(row, cell, missing);
  }

  /** Whether the column holds numbers or dates. */
  boolean holdsValues(int column) {
    return valueColumns.get(column);
  }

  /** The row's words that stand above numbers or dates. */
  int misplacedWords(RawRow row) {
    int words = 0;
    for (int column = valueColumns.nextSetBit(0);
        column >= 0;
        column = valueColumns.nextSetBit(column + 1)) {
      words += kind(row, column) == CellKind.WORD ? 1 : 0;
    }
    return words;
  }

  int values(RawRow row) {
    int values = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      values += kind(row, cell).isValue() ? 1 : 0;
    }
    return values;
  }

  /** Whether the row spans the table, as a header does and a title does not. */
  boolean isFull(RawRow row) {
    int used = 0;
    int covered = 0;
    for (int column = 0; column < extent; column++) {
      if (isUsed(column)) {
        used++;
        covered += row.isEmpty(column) ? 0 : 1;
      }
    }
    boolean lacksOnlyIndex = row.isEmpty(0) && isUsed(0) && covered == used - 1;
    return covered > 0 && (2 * covered > used || lacksOnlyIndex);
  }

  private boolean isUsed(int column) {
    for (RawRow row : body) {
      if (!row.isEmpty(column)) {
        return true;
      }
    }
    return false;
  }
}
