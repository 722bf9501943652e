package org.perceptronstudio.data.internal.cells;

import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.perceptronstudio.data.internal.CellText;
import org.perceptronstudio.data.internal.Settings;

/**
 * A number as people write it: with thousands separators, a currency or unit, or another minus.
 *
 * @param withPoint its value if the decimal mark is a point, or NaN if it cannot be
 * @param withComma likewise for a comma
 */
public record Amount(double withPoint, double withComma, String unit) {
  private static final int LONGEST = 64;
  private static final String UNITS =
      "[kmμn]?g|[kcmμn]?m|[mμn]?s|min|h|m?[lL]|[kMG]?Hz|[km]?V|mA|[kM]?Wh?|[kKMGT]B|°[CF]?|lbs?|oz|ft|mph|km/h|m/s|m[23]|[hkM]?Pa|m?bar|dB|ppm|rpm|kcal|USD|EUR|GBP|CHF";
  private static final Pattern UNIT =
      Pattern.compile("%|\\p{Sc}|" + UNITS, Pattern.CASE_INSENSITIVE);
  private static final Pattern PARTS =
      Pattern.compile(
          "([-+]?)(?:(\\p{Sc}) ?([-+]?))?([.,]?\\d(?:[\\d.,' ]*\\d)?\\.?(?:[eE][-+]?\\d+)?)(-?)(?: ?(%|\\p{Sc}|°[CF]?)| ("
              + UNITS
              + "))?");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([.,' ])(?:\\d{3}(?:\\1\\d{3})*|(?<=,)(?:\\d\\d,)+\\d{3})");

  public static Optional<Amount> of(String text) {
    if (text.isEmpty() || text.length() > LONGEST || Character.isLetter(text.charAt(0))) {
      return Optional.empty();
    }
    String ascii = withAsciiSigns(text);
    boolean bracketed = ascii.startsWith("(") && ascii.endsWith(")");
    Matcher parts = PARTS.matcher(bracketed ? ascii.substring(1, ascii.length() - 1) : ascii);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String signs = (bracketed ? "-" : "") + group(parts, 1) + group(parts, 3) + group(parts, 5);
    double sign = signs.equals("-") ? -1 : 1;
    double withPoint = sign * parse(parts.group(4), '.');
    double withComma = sign * parse(parts.group(4), ',');
    if (signs.length() > 1 || Double.isNaN(withPoint) && Double.isNaN(withComma)) {
      return Optional.empty();
    }
    return Optional.of(
        new Amount(withPoint, withComma, group(parts, 2) + group(parts, 6) + group(parts, 7)));
  }

  /** Whether a cell is just a unit, such as "kg", or anything in brackets. */
  public static boolean isUnit(String text) {
    return text.startsWith("(") && text.endsWith(")")
        || text.startsWith("[") && text.endsWith("]")
        || UNIT.matcher(withAsciiSigns(text)).matches();
  }

  public double with(char mark) {
    return mark == ',' ? withComma : withPoint;
  }

  /** The only decimal mark that this can be read with, if there is only one. */
  public char provenMark() {
    return Double.isNaN(withComma) ? '.' : Double.isNaN(withPoint) ? ',' : Settings.UNKNOWN;
  }

  /** Whether it is like 1,234: valid with either mark, but not the same. */
  public boolean isAmbiguous() {
    return provenMark() == Settings.UNKNOWN && withPoint != withComma;
  }

  private static String withAsciiSigns(String text) {
    return CellText.isPrintableAscii(text)
        ? text
        : Normalizer.normalize(text, Normalizer.Form.NFKC)
            .replace('\u2212', '-')
            .replace('\u2013', '-')
            .replace('\u2019', '\'');
  }

  private static double parse(String digits, char mark) {
    int markAt = digits.indexOf(mark);
    String whole = markAt < 0 ? digits : digits.substring(0, markAt);
    Matcher grouped = GROUPED.matcher(whole);
    String plain =
        grouped.matches()
            ? whole.replace(grouped.group(1), "") + digits.substring(whole.length())
            : digits;
    return Numbers.plain(plain.toCharArray(), 0, plain.length(), mark);
  }

  private static String group(Matcher matcher, int group) {
    return Objects.toString(matcher.group(group), "");
  }
}
