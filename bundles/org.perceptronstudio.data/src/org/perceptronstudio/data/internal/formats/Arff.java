package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.RowSource;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.cells.Numbers;

/** Weka's format, dense and sparse. */
final class Arff implements TableSource {
  private final Request request;
  private final RowSource lines;
  private final RawRow current;
  private final List<ArffAttribute> attributes = new ArrayList<>();
  private final Schema schema;

  Arff(Request request, Text text) throws IOException {
    this.request = request;
    lines = Delimited.unquoted(request, text, '\0');
    current = new RawRow(request.name());
    readAttributes();
    List<String> written = new ArrayList<>();
    Map<Integer, Schema.Declared> declared = new HashMap<>();
    for (ArffAttribute attribute : attributes) {
      declared.put(written.size(), attribute.declared());
      written.add(attribute.name());
    }
    Names names = new Names(written);
    schema =
        new Schema(
            names, true, declared, List.of(names.list().getLast()), List.of(), List.of(), ',');
  }

  static boolean recognises(String head) {
    for (Iterator<String> lines = head.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next().strip();
      if (!line.isEmpty() && !line.startsWith("%")) {
        return line.startsWith("@")
            && Pattern.compile("(?i)@(relation|attribute)(\\s|$)").matcher(line).lookingAt();
      }
    }
    // Nothing but comments so far.
    return true;
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public boolean read(RawRow row) throws IOException {
    ArffLine line = nextLine();
    if (line == null) {
      return false;
    }
    row.begin(current.line());
    if (line.take('{')) {
      readSparse(line, row);
    } else {
      readDense(line, row);
    }
    if (line.take('{')) {
      request.note("the weights of rows were ignored.");
    } else if (!line.isDone()) {
      throw line.error(
          "the row has more values than the "
              + Messages.count(attributes.size(), "attribute")
              + " declared.");
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  private @Nullable ArffLine nextLine() throws IOException {
    while (lines.read(current)) {
      ArffLine line = new ArffLine(current);
      if (!line.isDone()) {
        return line;
      }
    }
    return null;
  }

  private void readAttributes() throws IOException {
    for (ArffLine line = nextLine(); line != null; line = nextLine()) {
      String keyword = line.word().toLowerCase(Locale.ROOT);
      if (keyword.equals("@data") && !attributes.isEmpty()) {
        return;
      }
      if (keyword.equals("@attribute")) {
        attributes.add(new ArffAttribute(line));
      } else if (!keyword.startsWith("@") || keyword.equals("@data")) {
        throw line.error("an ARFF file needs @attribute lines and then @data before its rows.");
      }
      if (attributes.size() > Limits.COLUMNS) {
        throw request.error("has " + Limits.moreThan(Limits.COLUMNS, "columns"));
      }
    }
    throw request.error("has no @data line, and so no rows of data.");
  }

  private void readDense(ArffLine line, RawRow row) throws DataException {
    for (ArffAttribute attribute : attributes) {
      if (line.isDone()) {
        throw line.error(
            "the row has "
                + Messages.count(row.size(), "value")
                + ", but "
                + attributes.size()
                + " attributes are declared.");
      }
      row.add(attribute.cell(line.value(), line, request.settings().missing()));
      line.take(',');
    }
  }

  private void readSparse(ArffLine line, RawRow row) throws DataException {
    String[] cells = new String[attributes.size()];
    while (!line.take('}')) {
      String word = line.word();
      double index = Numbers.plain(word);
      if (index != (int) index
          || index < 0
          || index >= cells.length
          || cells[(int) index] != null) {
        throw line.error(
            "expected \"}\" or a new attribute index from 0 to "
                + (cells.length - 1)
                + ", but found "
                + Messages.quote(word)
                + ".");
      }
      cells[(int) index] =
          attributes.get((int) index).cell(line.word(), line, request.settings().missing());
      line.take(',');
    }
    line.take(',');
    for (int column = 0; column < cells.length; column++) {
      row.add(cells[column] == null ? attributes.get(column).omitted() : cells[column]);
    }
  }
}
