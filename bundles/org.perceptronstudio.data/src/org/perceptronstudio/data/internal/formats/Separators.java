package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Settings;
import org.perceptronstudio.data.internal.cells.CellKind;
import org.perceptronstudio.data.internal.cells.Numbers;

/** Finds the separator that cuts the first rows most evenly and cleanly. */
final class Separators {
  /** In order of preference. */
  private static final String CANDIDATES = "\t;,| ";

  private static final String PUNCTUATION = CANDIDATES.replace(" ", "");
  private static final int MOST_ROWS = 200;
  private static final int MOST_CELLS = 20_000;
  private static final double FAULT_PENALTY = 0.6;
  private static final String HINT = "sep=";

  private Separators() {}

  static char of(Request request, Text text) throws IOException {
    String head = text.head();
    if (request.settings().separator() != Settings.UNKNOWN) {
      return request.settings().separator();
    }
    int hinted = head.startsWith("\"") ? HINT.length() + 1 : HINT.length();
    if (head.length() > hinted
        && head.regionMatches(true, hinted - HINT.length(), HINT, 0, HINT.length())
        && "\t;,|:^~ ".indexOf(head.charAt(hinted)) >= 0) {
      return head.charAt(hinted);
    }
    char best = ',';
    double bestScore = Double.NEGATIVE_INFINITY;
    boolean triedAbsent = false;
    for (char candidate : CANDIDATES.toCharArray()) {
      // Separators that do not occur all give the same single column.
      boolean absent = head.indexOf(candidate) < 0;
      if (!absent || !triedAbsent && candidate != ' ') {
        triedAbsent |= absent;
        double score = trial(request, head, candidate);
        if (score > bestScore) {
          best = candidate;
          bestScore = score;
        }
      }
    }
    return best;
  }

  /** Whether the row is the line by which a file tells Excel its separator. */
  static boolean isHint(RawRow row) {
    return row.line() == 1
        && row.filled() == 1
        && row.length() <= HINT.length() + 1
        && row.text(0).toLowerCase(Locale.ROOT).startsWith(HINT);
  }

  private static double trial(Request request, String head, char separator) throws IOException {
    List<RawRow> rows = new ArrayList<>();
    RawRow row = new RawRow(request.name());
    try (Delimited trial = Delimited.trial(request, head, separator)) {
      for (int cells = 0;
          rows.size() < MOST_ROWS && (cells < MOST_CELLS || rows.size() < 4) && trial.read(row); ) {
        if (!Remarks.isComment(row)) {
          rows.add(row);
          cells += row.size();
          row = new RawRow(request.name());
        }
      }
    } catch (DataException e) {
      // The cells before the fault still count. If this separator wins, reading reports the fault.
      if (row.size() > 1) {
        rows.add(row);
      }
      // The title lines before a fault must not outscore a separator that reads everything.
      return score(request, rows, separator) - (rows.size() < MOST_ROWS / 4 ? FAULT_PENALTY : 0);
    }
    return score(request, rows, separator);
  }

  /** About 1 if all rows have the same number of clean cells. */
  private static double score(Request request, List<RawRow> rows, char separator) {
    if (rows.isEmpty()) {
      return -1;
    }
    int width = Shape.usualWidth(rows);
    double score = 0;
    for (RawRow row : rows) {
      if (width == 1 && row.size() == 1) {
        score += singleCellScore(request, row);
      } else if (width > 1 && row.extent() <= width && row.size() >= width) {
        score += 1 - 0.5 * uncutShare(request, row);
      } else if (width > 1 && row.size() > 1) {
        score += 0.3;
      }
    }
    // In a tie, several columns beat one, and punctuation beats spaces.
    return score / rows.size() - (separator == ' ' ? 0.02 : 0) - (width == 1 ? 1e-6 : 0);
  }

  private static double singleCellScore(Request request, RawRow row) {
    if (CellKind.guess(row, 0, request.settings().missing()) != CellKind.WORD) {
      return 1;
    }
    // Below "a,b", the row "1,5" is two cells and not one number.
    String text = row.text(0);
    return hasPunctuation(text) ? -10 : hasSeveralNumbers(text) ? 0 : text.contains(" ") ? 0.7 : 1;
  }

  /** The share of cells that look as if another separator should have cut them. */
  private static double uncutShare(Request request, RawRow row) {
    int uncut = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      if (CellKind.guess(row, cell, request.settings().missing()) == CellKind.WORD) {
        String text = row.text(cell);
        uncut += hasPunctuation(text) || hasSeveralNumbers(text) ? 1 : 0;
      }
    }
    return (double) uncut / row.size();
  }

  private static boolean hasPunctuation(String text) {
    for (int i = 0; i < PUNCTUATION.length(); i++) {
      if (text.indexOf(PUNCTUATION.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasSeveralNumbers(String text) {
    int numbers = 0;
    for (String word : text.split(" ", 50)) {
      numbers += Double.isNaN(Numbers.plain(word)) ? 0 : 1;
    }
    return numbers > 1;
  }
}
