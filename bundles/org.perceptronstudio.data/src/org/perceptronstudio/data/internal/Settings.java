package org.perceptronstudio.data.internal;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.internal.cells.MissingValues;

/**
 * {@link ReadOptions}, checked.
 *
 * @param separator a space stands for any run of spaces and tabs
 */
public record Settings(
    String sheet,
    char separator,
    char decimalMark,
    Optional<Boolean> header,
    Optional<Boolean> dayFirst,
    Optional<Charset> charset,
    MissingValues missing) {
  /** The separator or decimal mark that is still to be worked out. */
  public static final char UNKNOWN = 0;

  public static Settings of(ReadOptions options) throws DataException {
    Optional<Boolean> point = choice("--decimal", options.decimal(), "point", "comma");
    return new Settings(
        options.sheet(),
        separator(options.separator()),
        point.isEmpty() ? UNKNOWN : point.get() ? '.' : ',',
        choice("--header", options.header(), "yes", "no"),
        choice("--date-order", options.dateOrder(), "dmy", "mdy"),
        charset(options.encoding()),
        new MissingValues(options.missing()));
  }

  private static Optional<Boolean> choice(
      String setting, String value, String whenTrue, String whenFalse) throws DataException {
    if (value.isEmpty()) {
      return Optional.empty();
    }
    if (!value.equalsIgnoreCase(whenTrue) && !value.equalsIgnoreCase(whenFalse)) {
      throw invalid(setting, whenTrue + " or " + whenFalse, value);
    }
    return Optional.of(value.equalsIgnoreCase(whenTrue));
  }

  private static char separator(String value) throws DataException {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "" -> UNKNOWN;
      case "tab", "\\t", "\t" -> '\t';
      case "space" -> ' ';
      default -> {
        if (value.length() > 1 || value.charAt(0) < ' ' || value.equals("\"")) {
          throw invalid("--separator", "tab, space or one character other than a quote", value);
        }
        yield value.charAt(0);
      }
    };
  }

  private static Optional<Charset> charset(String name) throws DataException {
    try {
      return name.isEmpty() ? Optional.empty() : Optional.of(Charset.forName(name));
    } catch (IllegalArgumentException e) {
      throw invalid("--encoding", "a character set such as UTF-8 or windows-1252", name);
    }
  }

  private static DataException invalid(String setting, String allowed, String value) {
    return new DataException(
        setting + " must be " + allowed + ", not " + Messages.quote(value) + ".");
  }
}
