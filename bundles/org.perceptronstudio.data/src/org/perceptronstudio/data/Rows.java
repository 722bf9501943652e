package org.perceptronstudio.data;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.perceptronstudio.data.internal.DataFile;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Settings;
import org.perceptronstudio.data.internal.cells.CellKind;
import org.perceptronstudio.data.internal.cells.CellReader;
import org.perceptronstudio.data.internal.cells.MissingValues;

/** Streams the rows of a file in constant memory. Columns count from 0. */
public final class Rows implements Closeable {
  private final DataFile file;

  private Rows(DataFile file) {
    this.file = file;
  }

  /**
   * Opens a file, before its first row.
   *
   * @param expectedNames settle whether the first row is a header; may be empty
   */
  public static Rows open(Path file, ReadOptions options, Collection<String> expectedNames)
      throws IOException {
    return new Rows(DataFile.open(new Request(file, Settings.of(options), expectedNames)));
  }

  public String name() {
    return file.name();
  }

  public List<String> columnNames() {
    return file.schema().names().list();
  }

  /** False where the names are made up. */
  public boolean hasHeader() {
    return file.schema().hasHeader();
  }

  /** Finds a column by its exact name, else trimmed and ignoring case. */
  public OptionalInt indexOf(String name) {
    return file.schema().names().indexOf(name);
  }

  /** Moves to the next row; false at the end. */
  public boolean next() throws IOException {
    return file.next();
  }

  /** The file and line of the current row. */
  public String location() {
    return Messages.location(name(), file.row().line());
  }

  /** The line of the file on which the row starts. */
  public long line() {
    return file.row().line();
  }

  /** The cell as a number; NaN if it is missing. */
  public double number(int column) throws DataException {
    return value(column, CellKind.NUMBER);
  }

  /** The cell as seconds since 1970; NaN if it is missing. */
  public double date(int column) throws DataException {
    return value(column, CellKind.DATE);
  }

  /** The cell as a label; "" if it is missing. A number is spelled as by {@link Labels#of}. */
  public String label(int column) {
    return file.reader(column).label(file.row(), column);
  }

  /**
   * Like {@link #label(int)}, but a known label that is also a spelling of a missing value, such as
   * "-" or "NA", stays a label.
   *
   * @param knownKeys the {@link Labels#key} of each known label
   */
  public String label(int column, Set<String> knownKeys) {
    String label = label(column);
    return label.isEmpty() && knownKeys.contains(Labels.key(text(column))) ? text(column) : label;
  }

  /** The cell as it is written, stripped. */
  public String text(int column) {
    return file.row().text(column);
  }

  /** What has been skipped so far, in short sentences. */
  public List<String> notes() {
    return file.notes();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private double value(int column, CellKind wanted) throws DataException {
    CellReader reader = file.reader(column);
    CellKind kind = reader.read(file.row(), column);
    if (kind == wanted && reader.doubt().isEmpty()) {
      return reader.value();
    }
    if (kind == CellKind.MISSING
        || kind == CellKind.WORD && MissingValues.amongNumbers(reader.text())) {
      return Double.NaN;
    }
    String complaint =
        kind == wanted
            ? reader.doubt()
            : wanted.complaint(text(column)) + " Correct it, or name it in --missing.";
    throw new DataException(Messages.cell(location(), columnNames().get(column), complaint));
  }
}
