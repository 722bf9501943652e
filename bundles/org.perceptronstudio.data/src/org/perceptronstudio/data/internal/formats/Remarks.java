package org.perceptronstudio.data.internal.formats;

import java.util.Set;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;

/** Recognises the rows that people write around their data. */
final class Remarks {
  private static final Set<String> TOTALS =
      Set.of("total", "totals", "grand total", "sum", "summe", "gesamt");

  private Remarks() {}

  /**
   * A comment or a code fence. Cells such as "#N/A", "#ff0000" and a column named "#" start the
   * same way, so the mark must be followed by a space or stand in a row of one cell.
   */
  static boolean isComment(RawRow row) {
    if (row.isEmpty(0) || "#%/`".indexOf(row.chars()[row.start(0)]) < 0) {
      return false;
    }
    String first = row.text(0);
    boolean marked = first.startsWith("#") || first.startsWith("%") || first.startsWith("//");
    return first.startsWith("```")
        || marked
            && (first.indexOf(' ') > 0 && first.indexOf(' ') <= 2
                || first.length() <= 2 && first.chars().noneMatch(Character::isLetterOrDigit));
  }

  /** A row that is no data if nothing but its like follows: totals, or a note on the source. */
  static boolean isFooter(RawRow row) {
    String first = Names.fold(row.text(row.firstFilled()));
    if (TOTALS.contains(first.endsWith(":") ? first.substring(0, first.length() - 1) : first)) {
      return row.filled() > 1;
    }
    return (first.startsWith("source:")
            || first.startsWith("note:")
            || first.startsWith("notes:")
            || first.startsWith("* "))
        && row.filled() == 1;
  }
}
