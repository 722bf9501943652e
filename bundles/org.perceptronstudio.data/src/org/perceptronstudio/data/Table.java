package org.perceptronstudio.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.Settings;
import org.perceptronstudio.data.internal.columns.ColumnData;
import org.perceptronstudio.data.internal.columns.Locations;
import org.perceptronstudio.data.internal.columns.TableLoader;

/** Rows and typed columns, in memory. Immutable. Rows count from 0. */
public final class Table {
  private final Schema schema;
  private final Locations locations;
  private final List<Column> columns;
  private final List<String> notes;

  private Table(TableLoader loader) {
    schema = loader.schema();
    locations = loader.locations();
    List<Column> loaded = new ArrayList<>();
    for (ColumnData data : loader.columns()) {
      loaded.add(new Column(data));
    }
    columns = List.copyOf(loaded);
    notes = loader.notes();
  }

  /**
   * Reads files that have the same columns, by name and in any order, as one table.
   *
   * @throws DataException if a file cannot be read, or the table does not fit in memory
   * @throws java.io.InterruptedIOException if the thread is interrupted
   */
  public static Table read(List<Path> files, ReadOptions options) throws IOException {
    return new Table(TableLoader.load(files, Settings.of(options)));
  }

  /** The names of the files, for messages. */
  public String name() {
    return locations.fileNames();
  }

  public int rows() {
    return locations.rows();
  }

  public int rowsOfFile(int fileIndex) {
    return locations.rowsOfFile(fileIndex);
  }

  public List<Column> columns() {
    return columns;
  }

  /** Finds a column by exact name; else trimmed and ignoring case; else by position from 1. */
  public Optional<Column> column(String nameOrPosition) {
    OptionalInt index = schema.names().indexOfNameOrPosition(nameOrPosition);
    return index.isPresent() ? Optional.of(columns.get(index.getAsInt())) : Optional.empty();
  }

  /** The file and line that a row came from, such as "iris.csv, row 17". */
  public String location(int row) {
    return locations.of(row);
  }

  /** False where the names are made up. */
  public boolean hasHeader() {
    return schema.hasHeader();
  }

  /** The names of the columns that the file's format marks as targets. */
  public List<String> declaredTargets() {
    return schema.targets();
  }

  /** The training, validation and test row counts of a single Proben1 file; else empty. */
  public List<Integer> declaredSplit() {
    return rowsOfFile(0) == rows() ? schema.split() : List.of();
  }

  /** The names of the sheets, if the first file is a workbook; else empty. */
  public List<String> sheets() {
    return schema.sheets();
  }

  /** What was skipped or merged, in short sentences. */
  public List<String> notes() {
    return notes;
  }
}
