package org.perceptronstudio.data;

import java.math.BigDecimal;
import java.util.Locale;
import org.perceptronstudio.data.internal.cells.Numbers;

/** The spelling and identity of category labels. */
public final class Labels {
  private Labels() {}

  /**
   * What makes two labels the same: stripped, in lower case, and a plain number (sign, digits,
   * point, exponent) spelled as by {@link #of}. Generated code imitates this, so it stays simple.
   */
  public static String key(String label) {
    String stripped = label.strip();
    double number = Numbers.plain(stripped);
    return Double.isNaN(number) ? stripped.toLowerCase(Locale.ROOT) : of(number);
  }

  /** The shortest plain spelling of a number: 3, 0.25. */
  public static String of(double number) {
    if (number == Math.rint(number) && Math.abs(number) < 1e15) {
      return Long.toString((long) number);
    }
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : Double.toString(number);
  }

  /** Puts an apostrophe before a label that a spreadsheet would run as a formula. */
  public static String spreadsheetSafe(String label) {
    String stripped = label.strip();
    boolean formula =
        !stripped.isEmpty()
            && "=+-@".indexOf(stripped.charAt(0)) >= 0
            && Double.isNaN(Numbers.plain(stripped));
    return formula || label.startsWith("\t") || label.startsWith("\r") ? "'" + label : label;
  }
}
