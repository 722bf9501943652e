package org.perceptronstudio.data.internal.formats;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Settings;
import org.perceptronstudio.data.internal.cells.Amount;

/** The rows above a table's data, and the columns and names that follow from them. */
final class Heading {
  private final Request request;
  private final char separator;
  private final List<RawRow> rows;
  private final List<RawRow> data = new ArrayList<>();
  private final List<String> written = new ArrayList<>();
  private final int usualWidth;

  Heading(Request request, List<RawRow> sample, char separator) throws DataException {
    this.request = request;
    this.separator = separator;
    List<RawRow> candidates = withoutComments(sample);
    Shape shape = new Shape(candidates, request.settings().missing());
    usualWidth = shape.width();
    HeaderFinder.Found found = new HeaderFinder(request, candidates, shape).find();
    data.addAll(candidates.subList(found.firstData(), candidates.size()));
    rows = sample.subList(0, data.isEmpty() ? sample.size() : sample.indexOf(data.get(0)));
    int top = rows.size();
    if (found.header() >= 0) {
      RawRow header = candidates.get(found.header());
      written.addAll(header.texts());
      top = rows.indexOf(header);
      if (found.firstData() > found.header() + 1) {
        request.note(
            "row "
                + candidates.get(found.header() + 1).line()
                + ", under the header, was skipped as units.");
      }
      allowForRowNames(header);
    } else if (top > 0
        && request.settings().header().isEmpty()
        && takeNamesFromComment(rows.get(top - 1))) {
      top--;
    }
    int titles = top > 0 && Separators.isHint(rows.get(0)) ? top - 1 : top;
    if (titles > 0) {
      request.note(
          "skipped "
              + Messages.count(titles, "line")
              + " of titles or comments above the table, from "
              + Messages.quote(String.join(" ", rows.get(top - titles).texts()).strip())
              + ".");
    }
  }

  /** All rows before the first row of data. */
  List<RawRow> rows() {
    return rows;
  }

  boolean hasHeader() {
    return !written.isEmpty();
  }

  /** All columns but the empty ones without a name. Without a header, positions must not shift. */
  int[] keptColumns() {
    int widest =
        hasHeader() && separator != Settings.UNKNOWN
            ? Math.max(written.size(), unnamedWidth())
            : usualWidth;
    BitSet kept = new BitSet();
    for (int column = 0; column < written.size(); column++) {
      kept.set(column, !written.get(column).isEmpty());
    }
    for (RawRow row : data) {
      int cells = separator == Settings.UNKNOWN ? row.size() : Math.min(row.size(), widest);
      for (int column = kept.nextClearBit(0);
          column < cells;
          column = kept.nextClearBit(column + 1)) {
        kept.set(column, !row.isEmpty(column));
      }
    }
    if (!hasHeader() || kept.isEmpty()) {
      kept.set(
          separator == Settings.UNKNOWN ? Math.max(0, kept.nextSetBit(0)) : 0,
          Math.max(1, kept.length()));
    }
    int[] columns = new int[kept.cardinality()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = kept.nextSetBit(i == 0 ? 0 : columns[i - 1] + 1);
    }
    return columns;
  }

  Names names(int[] columns) {
    List<String> wanted = new ArrayList<>();
    for (int column : columns) {
      String name = column < written.size() ? written.get(column) : "";
      wanted.add(name.isEmpty() ? Names.madeUp(wanted.size()) : oneLine(name));
    }
    Names names = new Names(wanted);
    if (!names.list().equals(wanted)) {
      request.note("repeated column names were numbered, as in a, a_2.");
    }
    return names;
  }

  /** The cells of the header, with the empty ones at its end. */
  private int unnamedWidth() {
    int cells = 0;
    for (RawRow row : rows) {
      cells = row.texts().equals(written) ? row.size() : cells;
    }
    return cells;
  }

  private static String oneLine(String name) {
    return name.contains("\n") || name.contains("\r") ? name.replaceAll("\\s+", " ") : name;
  }

  private List<RawRow> withoutComments(List<RawRow> sample) throws DataException {
    List<RawRow> plain = new ArrayList<>();
    for (RawRow row : sample) {
      if (!Remarks.isComment(row) && !Separators.isHint(row)) {
        plain.add(row);
      }
    }
    if (plain.isEmpty()) {
      throw request.error("has no rows of data.");
    }
    return plain;
  }

  /** NumPy writes its header as a comment, and columns may be named "#" or "% fat". */
  private boolean takeNamesFromComment(RawRow row) {
    if (!Remarks.isComment(row) || row.text(0).startsWith("`")) {
      return false;
    }
    List<String> names = row.texts();
    if (separator == ' ') {
      names.remove(0);
    } else if (names.get(0).startsWith("# ")) {
      names.set(0, names.get(0).substring(2).strip());
    }
    boolean fits =
        (names.size() == usualWidth || names.size() == data.get(0).extent())
            && !names.isEmpty()
            && !names.get(0).contains(":")
            && (names.size() > 1 || !names.get(0).contains(" "))
            && names.stream().allMatch(name -> Amount.of(name).isEmpty());
    if (fits) {
      written.addAll(names);
    }
    return fits;
  }

  /** R writes no name above its row names, which are all different. */
  private void allowForRowNames(RawRow header) {
    Set<String> rowNames = new HashSet<>();
    boolean lastIsUsed = false;
    for (RawRow row : data) {
      if (row.size() != header.size() + 1 || !rowNames.add(row.text(0))) {
        return;
      }
      lastIsUsed |= !row.isEmpty(header.size());
    }
    if (lastIsUsed && data.size() > 1 && separator != Settings.UNKNOWN) {
      written.add(0, "");
      request.note("the header is one cell short, so the first column was taken as row names.");
    }
  }
}
