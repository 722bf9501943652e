package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.RowSource;
import org.perceptronstudio.data.internal.Schema;

/** A stated number of patterns, each its inputs and then its outputs, broken into lines anyhow. */
final class Patterns implements TableSource {
  /** What a header promises. With classes, a name follows each pattern. */
  record Counts(long patterns, long inputs, long outputs, boolean classes, List<Integer> split) {}

  private final Request request;
  private final String format;
  private final RowSource lines;
  private final RawRow line;
  private final Counts counts;
  private final Schema schema;
  private int nextCell;
  private long patternsRead;

  /** The line holds the first numbers, if they have been read already. */
  Patterns(Request request, String format, RowSource lines, RawRow line, Counts counts)
      throws DataException {
    this.request = request;
    this.format = format;
    this.lines = lines;
    this.line = line;
    this.counts = counts;
    if (counts.inputs() + counts.outputs() > Limits.COLUMNS) {
      throw request.error("has " + Limits.moreThan(Limits.COLUMNS, "columns"));
    }
    if (counts.inputs() == 0 || counts.patterns() == 0) {
      throw request.error(
          "has no data: its " + format + " header promises no inputs or no patterns.");
    }
    List<String> names = new ArrayList<>();
    Map<Integer, Schema.Declared> declared = new HashMap<>();
    for (int column = 0; column < counts.inputs() + counts.outputs(); column++) {
      long output = column - counts.inputs() + 1;
      names.add(output < 1 ? "x" + (column + 1) : counts.outputs() == 1 ? "y" : "y" + output);
      declared.put(column, Schema.Declared.NUMERIC);
    }
    List<String> targets = List.copyOf(names.subList((int) counts.inputs(), names.size()));
    schema = new Schema(new Names(names), false, declared, targets, counts.split(), List.of(), ' ');
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public boolean read(RawRow row) throws IOException {
    if (patternsRead == counts.patterns()) {
      if (hasCell()) {
        throw line.error("the file goes on after the " + promise() + ".");
      }
      return false;
    }
    int cells = schema.width() + (counts.classes() ? 1 : 0);
    for (int cell = 0; cell < cells; cell++, nextCell++) {
      if (!hasCell()) {
        throw request.error("ends after " + patternsRead + " of the " + promise() + ".");
      }
      if (cell == 0) {
        row.begin(line.line());
        checkAlignment();
      }
      if (cell < schema.width()) {
        row.add(line.chars(), line.start(nextCell), line.end(nextCell) - line.start(nextCell));
      }
    }
    patternsRead++;
    return true;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  /**
   * A lost or added value would shift all later ones; it shows where a pattern ends within a line.
   */
  private void checkAlignment() throws DataException {
    if (nextCell > 0 && line.size() % schema.width() != 0) {
      throw line.error(
          "pattern "
              + patternsRead
              + " ends within this line, so it or an earlier one does not have the "
              + schema.width()
              + " values that the "
              + format
              + " header promises.");
    }
  }

  private String promise() {
    return Messages.count(counts.patterns(), "pattern")
        + " that its "
        + format
        + " header promises";
  }

  /** Moves on to a cell that is not in a comment. */
  private boolean hasCell() throws IOException {
    while (nextCell >= line.size()
        || line.isEmpty(nextCell)
        || line.chars()[line.start(nextCell)] == '#') {
      if (nextCell < line.size() && line.isEmpty(nextCell)) {
        nextCell++;
        continue;
      }
      nextCell = 0;
      if (!lines.read(line)) {
        line.begin(line.line());
        return false;
      }
    }
    return true;
  }
}
