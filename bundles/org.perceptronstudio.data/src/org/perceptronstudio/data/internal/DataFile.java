package org.perceptronstudio.data.internal;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.zip.ZipException;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.cells.CellReader;
import org.perceptronstudio.data.internal.cells.Survey;
import org.perceptronstudio.data.internal.formats.Formats;
import org.perceptronstudio.data.internal.formats.TableSource;

/**
 * An open file of any format: its rows, and for each column a reader that knows how it is spelled.
 */
public final class DataFile implements Closeable {
  private final Request request;
  private final Schema schema;
  private final RowSource rows;
  private final CellReader[] readers;
  private final RawRow row;

  private DataFile(Request request, TableSource source) throws IOException {
    this.request = request;
    schema = source.schema();
    row = new RawRow(request.name());
    Lookahead start = new Lookahead(source, request.name());
    Survey survey = new Survey(request, schema);
    for (RawRow sampled : start.sample()) {
      survey.add(sampled);
    }
    // A pipe can be neither read twice nor left while it waits for input.
    boolean longFile = !start.sampleIsAll() && Files.isRegularFile(request.path());
    if (longFile && survey.isInDoubt()) {
      surveyFurther(survey);
    }
    readers = survey.readers();
    rows = longFile ? new BackgroundRows(start, request) : start;
  }

  public static DataFile open(Request request) throws IOException {
    try {
      TableSource source = Formats.open(request);
      return Resources.handOver(source, () -> new DataFile(request, source));
    } catch (IOException | OutOfMemoryError e) {
      throw explained(request, e);
    }
  }

  /** Reads the file on the side, until a cell settles what the first rows left open. */
  private void surveyFurther(Survey survey) throws IOException {
    try (TableSource again =
        Formats.open(new Request(request.path(), request.settings(), request.expectedNames()))) {
      while (survey.isInDoubt() && again.read(row)) {
        survey.addDoubtful(row);
      }
    }
  }

  public String name() {
    return request.name();
  }

  public Schema schema() {
    return schema;
  }

  public List<String> notes() {
    return List.copyOf(request.notes());
  }

  public boolean next() throws IOException {
    try {
      request.checkInterrupt();
      return rows.read(row);
    } catch (IOException | OutOfMemoryError e) {
      throw explained(request, e);
    }
  }

  /** The current row, with one cell for each column. */
  public RawRow row() {
    return row;
  }

  public CellReader reader(int column) {
    return readers[column];
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }

  private static IOException explained(Request request, Throwable failure) {
    return switch (failure) {
      case DataException e -> e;
      case InterruptedIOException e -> e;
      case OutOfMemoryError e -> Limits.outOfMemory(request.name());
      case NoSuchFileException e -> new DataException(request.path() + " does not exist.", e);
      case AccessDeniedException e ->
          new DataException(request.path() + " cannot be read: permission denied.", e);
      case EOFException e ->
          new DataException(request.name() + " is cut short, and cannot be unpacked.", e);
      case ZipException e ->
          new DataException(request.name() + " is damaged, and cannot be unpacked.", e);
      default ->
          new DataException(request.name() + " cannot be read: " + failure.getMessage(), failure);
    };
  }
}
