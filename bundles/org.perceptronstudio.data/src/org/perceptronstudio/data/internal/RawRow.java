package org.perceptronstudio.data.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.perceptronstudio.data.DataException;

/** The cells of one row, as trimmed ranges of one buffer. Reused, so reading makes no garbage. */
public final class RawRow {
  private final String file;
  private char[] chars = new char[64];
  private int length;
  private int[] starts = new int[8];
  private int[] ends = new int[8];
  private int size;
  private long line;
  private final BitSet storedNumbers = new BitSet();

  public RawRow(String file) {
    this.file = file;
  }

  /** Empties the row, for the given line of the file. */
  public void begin(long newLine) {
    line = newLine;
    size = 0;
    length = 0;
    storedNumbers.clear();
  }

  public void add(char[] source, int offset, int count) throws DataException {
    if (size == starts.length || count > chars.length - length || count > Limits.CELL_LENGTH) {
      makeRoom(count);
    }
    int from = offset;
    int to = offset + count;
    while (from < to && source[from] <= ' ') {
      from++;
    }
    while (from < to && source[to - 1] <= ' ') {
      to--;
    }
    System.arraycopy(source, from, chars, length, to - from);
    starts[size] = length;
    length += to - from;
    ends[size++] = length;
  }

  public void add(String text) throws DataException {
    add(text.toCharArray(), 0, text.length());
  }

  /** Adds a cell that a workbook stores as a number, so that its decimal mark is a point. */
  public void addStoredNumber(String text) throws DataException {
    storedNumbers.set(size);
    add(text);
  }

  /** Keeps only the given cells, whose indexes ascend. */
  public void keep(int[] cells) {
    for (int i = 0; i < cells.length; i++) {
      starts[i] = starts[cells[i]];
      ends[i] = ends[cells[i]];
      storedNumbers.set(i, storedNumbers.get(cells[i]));
    }
    size = cells.length;
  }

  /** Takes the contents of another row of the same file, which gets this row's buffers to reuse. */
  public void takeFrom(RawRow other) {
    char[] spareChars = chars;
    int[] spareStarts = starts;
    int[] spareEnds = ends;
    begin(other.line);
    chars = other.chars;
    length = other.length;
    starts = other.starts;
    ends = other.ends;
    size = other.size;
    storedNumbers.or(other.storedNumbers);
    other.chars = spareChars;
    other.starts = spareStarts;
    other.ends = spareEnds;
    other.begin(line);
  }

  public long line() {
    return line;
  }

  public int size() {
    return size;
  }

  /** The characters in all cells together. */
  public int length() {
    return length;
  }

  /** The number of cells up to the last that is not empty. */
  public int extent() {
    int extent = size;
    while (extent > 0 && isEmpty(extent - 1)) {
      extent--;
    }
    return extent;
  }

  /** The number of cells that are not empty. */
  public int filled() {
    int filled = 0;
    for (int cell = 0; cell < size; cell++) {
      filled += isEmpty(cell) ? 0 : 1;
    }
    return filled;
  }

  /** The index of the first cell that is not empty, in a row that has one. */
  public int firstFilled() {
    int cell = 0;
    while (cell < size && isEmpty(cell)) {
      cell++;
    }
    return cell;
  }

  /** Cells past the end are empty too. */
  public boolean isEmpty(int cell) {
    return cell >= size || starts[cell] == ends[cell];
  }

  public boolean isStoredNumber(int cell) {
    return storedNumbers.get(cell);
  }

  public char[] chars() {
    return chars;
  }

  public int start(int cell) {
    return starts[cell];
  }

  public int end(int cell) {
    return ends[cell];
  }

  public String text(int cell) {
    return isEmpty(cell)
        ? ""
        : CellText.clean(new String(chars, starts[cell], ends[cell] - starts[cell]));
  }

  /** The cells up to the last that is not empty. */
  public List<String> texts() {
    int extent = extent();
    List<String> texts = new ArrayList<>(extent);
    for (int cell = 0; cell < extent; cell++) {
      texts.add(text(cell));
    }
    return texts;
  }

  /** A refusal that names this row. */
  public DataException error(String complaint) {
    return new DataException(Messages.location(file, line) + ": " + complaint);
  }

  private void makeRoom(int count) throws DataException {
    if (count > Limits.CELL_LENGTH) {
      throw error(
          "the cell in column "
              + (size + 1)
              + " has "
              + Limits.moreThan(Limits.CELL_LENGTH, "characters"));
    }
    if (size == Limits.COLUMNS) {
      throw error("the row has " + Limits.moreThan(Limits.COLUMNS, "columns"));
    }
    if (length + count > Limits.ROW_LENGTH) {
      throw error("the row has " + Limits.moreThan(Limits.ROW_LENGTH, "characters"));
    }
    if (size == starts.length) {
      starts = Arrays.copyOf(starts, Math.min(2 * size, Limits.COLUMNS));
      ends = Arrays.copyOf(ends, starts.length);
    }
    if (length + count > chars.length) {
      chars = Arrays.copyOf(chars, Math.min(2 * (length + count), Limits.ROW_LENGTH));
    }
  }
}
