package org.perceptronstudio.data.internal.columns;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.DataFile;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.Settings;

/** Reads files into columns, within the limits on cells and memory. */
public final class TableLoader {
  /** How much is read, in cells and characters, between two looks at the memory in use. */
  private static final int CHECK_INTERVAL = 500_000;

  private final Schema schema;
  private final Locations locations = new Locations();
  private final List<ColumnBuilder> builders = new ArrayList<>();
  private final List<ColumnData> columns = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();

  private TableLoader(Schema schema) {
    this.schema = schema;
    for (int column = 0; column < schema.width(); column++) {
      builders.add(
          new ColumnBuilder(
              schema.names().list().get(column), locations, schema.declaredFor(column)));
    }
  }

  public static TableLoader load(List<Path> files, Settings settings) throws IOException {
    if (files.isEmpty()) {
      throw new DataException("No data file is named.");
    }
    try {
      return loadAll(files, settings);
    } catch (OutOfMemoryError e) {
      // The estimate cannot know what else is on the heap. By now the columns are garbage.
      throw Limits.outOfMemory(Request.nameOf(files.get(0)));
    }
  }

  private static TableLoader loadAll(List<Path> files, Settings settings) throws IOException {
    TableLoader loader;
    try (DataFile first = DataFile.open(new Request(files.get(0), settings, List.of()))) {
      loader = new TableLoader(first.schema());
      loader.append(first);
    }
    for (Path path : files.subList(1, files.size())) {
      try (DataFile file =
          DataFile.open(new Request(path, settings, loader.schema.names().list()))) {
        loader.append(file);
      }
    }
    for (ColumnBuilder builder : loader.builders) {
      loader.columns.add(builder.finish(loader.notes));
    }
    return loader;
  }

  public Schema schema() {
    return schema;
  }

  public Locations locations() {
    return locations;
  }

  public List<ColumnData> columns() {
    return columns;
  }

  public List<String> notes() {
    return List.copyOf(notes);
  }

  private void append(DataFile file) throws IOException {
    ColumnBuilder[] targets = buildersFor(file);
    locations.beginFile(file.name());
    int rowsBefore = locations.rows();
    long unchecked = 0;
    while (file.next()) {
      addRow(file, targets);
      unchecked += targets.length + file.row().length();
      if (unchecked > CHECK_INTERVAL) {
        checkSize();
        unchecked = 0;
      }
    }
    if (locations.rows() == rowsBefore) {
      throw new DataException(
          file.name()
              + " has column names, but no rows of data. If its first row is data, give --header no.");
    }
    notes.addAll(file.notes());
  }

  private void addRow(DataFile file, ColumnBuilder[] targets) {
    RawRow row = file.row();
    locations.add(row.line());
    for (int cell = 0; cell < targets.length; cell++) {
      targets[cell].add(file.reader(cell), row, cell);
    }
  }

  /** The table's columns in the file's order: by name, or by position where names are made up. */
  private ColumnBuilder[] buildersFor(DataFile file) throws DataException {
    Schema other = file.schema();
    ColumnBuilder[] targets = new ColumnBuilder[other.width()];
    if (other.width() == schema.width() && !(other.hasHeader() && schema.hasHeader())) {
      if (other.hasHeader() != schema.hasHeader()) {
        notes.add(
            file.name() + ": its columns were matched by position, as one file has no header.");
      }
      return builders.toArray(targets);
    }
    for (int column = 0; column < schema.width(); column++) {
      String name = schema.names().list().get(column);
      int cell = other.names().indexOf(name).orElse(-1);
      if (cell < 0 || targets[cell] != null) {
        throw mismatch(file, "has no column " + Messages.quote(name));
      }
      targets[cell] = builders.get(column);
    }
    int extra = Arrays.asList(targets).indexOf(null);
    if (extra >= 0) {
      throw mismatch(file, "has a column " + Messages.quote(other.names().list().get(extra)));
    }
    return targets;
  }

  private DataException mismatch(DataFile file, String difference) {
    return new DataException(
        file.name()
            + " "
            + difference
            + ", unlike "
            + locations.fileNames()
            + ". Files that form one table must have the same columns.");
  }

  private void checkSize() throws DataException {
    if ((long) locations.rows() * builders.size() > Limits.CELLS) {
      throw new DataException(
          locations.fileNames() + " has " + Limits.moreThan(Limits.CELLS, "cells"));
    }
    long bytes = 0;
    for (ColumnBuilder builder : builders) {
      bytes += builder.bytes();
    }
    if (bytes > Limits.memory()) {
      throw Limits.outOfMemory(locations.fileNames());
    }
  }
}
