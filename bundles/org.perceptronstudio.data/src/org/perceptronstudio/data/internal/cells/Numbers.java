package org.perceptronstudio.data.internal.cells;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import org.perceptronstudio.data.internal.Settings;

/** Plain numbers: a sign, digits, a decimal mark and an exponent. Anything else gives NaN. */
public final class Numbers {
  private Numbers() {}

  public static double plain(String text) {
    boolean possible = !text.isEmpty() && text.charAt(0) <= '9';
    return possible ? plain(text.toCharArray(), 0, text.length(), '.') : Double.NaN;
  }

  /** The syntax is checked first: the parser takes "1d" and "NaN", and is slow to refuse. */
  public static double plain(char[] chars, int from, int to, char mark) {
    int start = afterSign(chars, from, to);
    int markAt = afterDigits(chars, start, to);
    boolean marked = markAt < to && chars[markAt] == mark && mark != Settings.UNKNOWN;
    int end = marked ? afterDigits(chars, markAt + 1, to) : markAt;
    if (end - start == (marked ? 1 : 0) || end < to && !isExponent(chars, end, to)) {
      return Double.NaN;
    }
    double number;
    if (marked) {
      // The parser knows only points.
      chars[markAt] = '.';
      number = JavaDoubleParser.parseDouble(chars, from, to - from);
      chars[markAt] = mark;
    } else {
      number = JavaDoubleParser.parseDouble(chars, from, to - from);
    }
    return Double.isInfinite(number) ? Double.NaN : number;
  }

  public static boolean isDigit(char character) {
    return (char) (character - '0') < 10;
  }

  private static boolean isExponent(char[] chars, int from, int to) {
    int digits = afterSign(chars, from + 1, to);
    return (chars[from] == 'e' || chars[from] == 'E')
        && digits < to
        && afterDigits(chars, digits, to) == to;
  }

  private static int afterSign(char[] chars, int from, int to) {
    return from < to && (chars[from] == '-' || chars[from] == '+') ? from + 1 : from;
  }

  private static int afterDigits(char[] chars, int from, int to) {
    int end = from;
    while (end < to && isDigit(chars[end])) {
      end++;
    }
    return end;
  }
}
