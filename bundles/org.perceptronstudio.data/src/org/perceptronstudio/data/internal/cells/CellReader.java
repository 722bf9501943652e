package org.perceptronstudio.data.internal.cells;

import java.util.List;
import java.util.Optional;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Settings;

/** Reads the cells of one column of one file, and holds the last of them. */
public final class CellReader {
  /**
   * How a column is written, as far as is known.
   *
   * @param declaresLabels whether the file lists the labels, so that "NA" may be one
   * @param separator the file's, which decides 1.234 and 1,234 where no cell does
   */
  record Habits(
      char mark,
      Optional<Boolean> dayFirst,
      boolean declaresLabels,
      boolean hasPlus,
      char separator) {}

  private final MissingValues missing;
  private final Habits habits;
  private char mark;
  private Optional<Boolean> dayFirst;
  private String unit = "";

  private double value;
  private String text = "";
  private String doubt = "";
  private boolean hasUnit;

  CellReader(MissingValues missing, Habits habits) {
    this.missing = missing;
    this.habits = habits;
    mark = habits.mark();
    dayFirst = habits.dayFirst();
  }

  /** A reader for labels, whose numbers have decimal points. */
  public static CellReader forLabels() {
    return new CellReader(
        new MissingValues(List.of()), new Habits('.', Optional.empty(), true, true, ','));
  }

  /**
   * The fast path: the value of a cell that is just a number, else NaN, which calls for {@link
   * #read}.
   */
  public double plainNumber(RawRow row, int cell) {
    char[] chars = row.chars();
    int from = row.start(cell);
    int to = row.end(cell);
    // Codes such as 007 take the slow path, which keeps their spelling.
    if (to - from > 1 && chars[from] == '0' && Numbers.isDigit(chars[from + 1])) {
      return Double.NaN;
    }
    double number = Numbers.plain(chars, from, to, row.isStoredNumber(cell) ? '.' : mark);
    return missing.contains(number) ? Double.NaN : number;
  }

  public CellKind read(RawRow row, int cell) {
    value = plainNumber(row, cell);
    if (Double.isNaN(value)) {
      // A stored number fails the fast path only by being named as missing, or by being infinite.
      return row.isStoredNumber(cell) ? CellKind.MISSING : read(row.text(cell));
    }
    begin("");
    return CellKind.NUMBER;
  }

  public CellKind read(String cell) {
    begin(cell);
    if (habits.declaresLabels() ? missing.isEmptyOrNamed(cell) : missing.contains(cell)) {
      return CellKind.MISSING;
    }
    Optional<Amount> amount = Amount.of(cell);
    if (amount.isPresent()) {
      return number(amount.get());
    }
    Optional<Dates.Readings> date = Dates.parse(cell);
    return date.isPresent() ? date(date.get()) : CellKind.WORD;
  }

  /** The cell as a label; "" if it is missing. */
  public String label(RawRow row, int cell) {
    return switch (read(row, cell)) {
      case MISSING -> "";
      case NUMBER ->
          hasUnit || habits.declaresLabels() && !text.isEmpty() ? text : Labels.of(value);
      case DATE -> text;
      case WORD ->
          MissingValues.isDash(text) && !habits.declaresLabels() && !habits.hasPlus() ? "" : text;
    };
  }

  /** The number, or the seconds since 1970. */
  public double value() {
    return value;
  }

  /** The word or date; for a number, its spelling where a label should keep that, else "". */
  public String text() {
    return text;
  }

  /** Why the value is only a guess, and the setting that settles it; else "". */
  public String doubt() {
    return doubt;
  }

  private void begin(String cell) {
    text = cell;
    doubt = "";
    hasUnit = false;
  }

  private CellKind number(Amount amount) {
    if (mark == Settings.UNKNOWN) {
      mark = amount.provenMark();
    }
    value = amount.with(mark);
    hasUnit = !amount.unit().isEmpty();
    if (unit.isEmpty()) {
      unit = amount.unit();
    }
    if (Double.isNaN(value) || hasUnit && !unit.equals(amount.unit())) {
      return CellKind.WORD;
    }
    if (mark == Settings.UNKNOWN
        && amount.isAmbiguous()
        && !Survey.pointIsCustomary(text, habits.separator())) {
      doubt =
          Messages.quote(text)
              + " can mean "
              + Labels.of(amount.withPoint())
              + " or "
              + Labels.of(amount.withComma())
              + ". Say which with --decimal point or --decimal comma.";
    }
    boolean code = text.charAt(0) == '0' && Numbers.plain(text) == value;
    if (!hasUnit && !code && !habits.declaresLabels()) {
      text = "";
    }
    return missing.contains(value) ? CellKind.MISSING : CellKind.NUMBER;
  }

  private CellKind date(Dates.Readings date) {
    if (dayFirst.isEmpty() && date.provesOrder()) {
      dayFirst = Optional.of(Double.isNaN(date.monthFirst()));
    }
    if (dayFirst.isEmpty() && date.isAmbiguous()) {
      doubt =
          Messages.quote(text)
              + " can mean "
              + Dates.text(date.dayFirst())
              + " or "
              + Dates.text(date.monthFirst())
              + ". Say which with --date-order dmy or --date-order mdy.";
    }
    value = date.with(dayFirst.orElse(true));
    return Double.isNaN(value) ? CellKind.WORD : CellKind.DATE;
  }
}
