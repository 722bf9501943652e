package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Lookahead;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.RowSource;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.Settings;
import org.perceptronstudio.data.internal.cells.Numbers;

/**
 * The table in delimited text or a sheet, without what people write above, between and below its
 * rows.
 */
final class Grid implements TableSource {
  private static final int MOST_FOOTERS = 10;

  private final Request request;
  private final Lookahead rows;
  private final char separator;
  private final Schema schema;

  /** The header and the rows around it, which come again where files or pages were joined. */
  private final Set<List<String>> headings = new HashSet<>();

  private final Set<String> headingStarts = new HashSet<>();
  private final Deque<RawRow> heldBack = new ArrayDeque<>();
  private final int[] kept;
  private final int width;
  private boolean totalIsALabel;

  /** The separator is {@link Settings#UNKNOWN} for a sheet, whose rows end at their last value. */
  Grid(Request request, RowSource source, char separator, List<String> sheets) throws IOException {
    this.request = request;
    this.separator = separator;
    rows = new Lookahead(source, request.name());
    Heading heading = new Heading(request, rows.sample(), separator);
    for (RawRow row : heading.rows()) {
      headings.add(folded(row));
      headingStarts.add(Names.fold(row.text(row.firstFilled())));
    }
    kept = heading.keptColumns();
    width = kept[kept.length - 1] + 1;
    schema =
        new Schema(
            heading.names(kept),
            heading.hasHeader(),
            Map.of(),
            List.of(),
            List.of(),
            sheets,
            separator);
    rows.skip(heading.rows().size());
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public boolean read(RawRow row) throws IOException {
    if (!heldBack.isEmpty()) {
      row.takeFrom(heldBack.remove());
    } else if (!readBodyRow(row)
        || !startsWithDigit(row)
            && !totalIsALabel
            && Remarks.isFooter(row)
            && onlyFootersFollow(row)) {
      return false;
    }
    if (row.size() != kept.length || width != kept.length) {
      fit(row);
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }

  private boolean readBodyRow(RawRow row) throws IOException {
    while (rows.read(row)) {
      if (startsWithDigit(row)) {
        return true;
      }
      if (isComment(row)) {
        request.note("comment lines were skipped.");
      } else if (headingStarts.contains(Names.fold(row.text(row.firstFilled())))
          && headings.contains(folded(row))) {
        request.note("repeats of the header were skipped.");
      } else {
        return true;
      }
    }
    return false;
  }

  /** The quick test that most rows of data pass. */
  private static boolean startsWithDigit(RawRow row) {
    char[] chars = row.chars();
    return Numbers.isDigit(chars[0])
        || chars[0] == '-' && row.length() > 1 && Numbers.isDigit(chars[1]);
  }

  /** A row that fits the table is a comment only if it starts with "# ": "% fat" is a label. */
  private boolean isComment(RawRow row) {
    String first = row.text(0);
    boolean fits = row.size() >= width && row.extent() <= width && (row.filled() > 1 || width == 1);
    if (fits) {
      return first.startsWith("# ")
          || first.startsWith("```")
          || separator == ' ' && first.equals("#");
    }
    return Remarks.isComment(row)
        || first.startsWith("#") && !request.settings().missing().contains(first);
  }

  private boolean onlyFootersFollow(RawRow first) throws IOException {
    while (heldBack.size() < MOST_FOOTERS) {
      RawRow next = new RawRow(request.name());
      if (!readBodyRow(next)) {
        request.note(
            "the footer from row "
                + first.line()
                + " ("
                + Messages.quote(first.text(first.firstFilled()))
                + ") was skipped.");
        heldBack.clear();
        return true;
      }
      heldBack.add(next);
      if (!Remarks.isFooter(next)) {
        break;
      }
    }
    totalIsALabel = true;
    return false;
  }

  private void fit(RawRow row) throws DataException {
    while (separator == Settings.UNKNOWN && row.size() < width) {
      row.add("");
    }
    if (row.size() < width || row.extent() > width) {
      int cells = row.size() < width ? row.size() : row.extent();
      throw row.error(
          "the row has "
              + Messages.count(cells, "cell")
              + ", but the table has "
              + Messages.count(width, "column")
              + "."
              + separatorHint());
    }
    for (int cell = 0, next = 0; cell < width; cell++) {
      if (cell == kept[next]) {
        next++;
      } else if (!row.isEmpty(cell)) {
        throw row.error(
            "column " + (cell + 1) + " has a value here, but no name. Name it in the header.");
      }
    }
    row.keep(kept);
  }

  private String separatorHint() {
    return switch (separator) {
      case Settings.UNKNOWN -> "";
      case '\t' -> " Correct the row or, if tabs do not separate the cells, give --separator.";
      case ' ' -> " Correct the row or, if spaces do not separate the cells, give --separator.";
      default ->
          " Correct the row or, if \""
              + separator
              + "\" does not separate the cells, give --separator.";
    };
  }

  private static List<String> folded(RawRow row) {
    List<String> texts = row.texts();
    texts.replaceAll(Names::fold);
    return texts;
  }
}
